"""The scenes of the drawing benchmark. Every contender draws the same picture from these."""

import numpy as np

SIZE = (640, 480)
SCENES = ("circles", "polygons", "sprites", "mixed")
RADIUS, CORNERS, SPRITE_SIDE, SPRITE_COLORS = 5, 5, 12, 8
OBJECTS_PER_LABEL = 50
TOP_SPEED = 120
# Two grey squares in the corner count frames and key presses, for watcher.js to read.
STAMP_SIDE, STAMP_LEVELS = 16, 32


def stamps(frames, presses):
    """The (rect, colour) of each counting square."""
    greys = [count % STAMP_LEVELS * (256 // STAMP_LEVELS) for count in (frames, presses)]
    return [
        ((place * STAMP_SIDE, 0, STAMP_SIDE, STAMP_SIDE), "#" + f"{grey:02x}" * 3)
        for place, grey in enumerate(greys)
    ]


class Layer:
    """`count` drifting objects, each with a colour of its own."""

    def __init__(self, count, random):
        self.starts = random.random((count, 2)) * SIZE
        self.velocities = random.uniform(-TOP_SPEED, TOP_SPEED, (count, 2))
        self.colors = random.integers(60, 256, (count, 3), np.uint8)
        self.codes = [f"#{color.tobytes().hex()}" for color in self.colors]

    def at(self, time):
        return (self.starts + self.velocities * time) % SIZE


class Crowd:
    """Layers of circles, polygons, sprites and labels. Only the mixed scene has them all."""

    def __init__(self, scene, count):
        random = np.random.default_rng(0)
        labels = count // OBJECTS_PER_LABEL if scene == "mixed" else 0
        share = (count - labels) // 3 if scene == "mixed" else 0
        self.circles, self.polygons = (
            Layer(count if scene == kind else share, random) for kind in ("circles", "polygons")
        )
        per_picture = (count if scene == "sprites" else share) // SPRITE_COLORS
        self.sprites = [Layer(per_picture, random) for _ in range(SPRITE_COLORS)]
        self.pictures = [_diamond(random.integers(60, 256, 3)) for _ in self.sprites]
        self.labels = Layer(labels, random)
        angles = np.linspace(0, 2 * np.pi, CORNERS, endpoint=False)
        self.outline = RADIUS * np.column_stack([np.cos(angles), np.sin(angles)])

    def corners_at(self, time):
        return self.polygons.at(time)[:, np.newaxis] + self.outline

    def as_data(self):
        """For the page's JavaScript."""

        def rows(layer):
            motion = np.hstack([layer.starts, layer.velocities]).tolist()
            return [[*numbers, code] for numbers, code in zip(motion, layer.codes, strict=True)]

        return {
            "circles": rows(self.circles),
            "polygons": rows(self.polygons),
            "labels": rows(self.labels),
            "sprites": [rows(layer) for layer in self.sprites],
            "pictures": [picture.ravel().tolist() for picture in self.pictures],
            "outline": self.outline.tolist(),
            "radius": RADIUS,
            "side": SPRITE_SIDE,
            "stamps": [stamps(count, count) for count in range(STAMP_LEVELS)],
        }


def _diamond(color):
    from_middle = abs(np.arange(SPRITE_SIDE) - (SPRITE_SIDE - 1) / 2)
    inside = from_middle + from_middle[:, np.newaxis] <= SPRITE_SIDE / 2
    return (inside[..., np.newaxis] * (*color, 255)).astype(np.uint8)
