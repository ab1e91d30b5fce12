"""The ways to draw a crowd from a notebook's kernel. Each counts its frames and key presses."""

import io
import threading
import time

import numpy as np
import pygame
from ipycanvas import Canvas, hold_canvas
from IPython.display import HTML, display
from ipywidgets import Image

from arcadelib import Game, Sprite, play
from benchmarks.crowd import RADIUS, SIZE, SPRITE_SIDE, Crowd, stamps

LABEL, LABEL_SIZE = "label", 12
HALF_SPRITE = SPRITE_SIDE / 2


def pairs(places, layer):
    """Each object's plain numbers and colour, made one at a time as a game's own would be."""
    return zip(map(np.ndarray.tolist, places), layer.codes, strict=True)


class PerObject(Game):
    size = SIZE
    scene, count = "circles", 0

    def start(self):
        self.crowd = Crowd(self.scene, self.count)
        self.sprites = [Sprite(picture) for picture in self.crowd.pictures]
        self.time, self.steps, self.presses = 0, 0, 0

    def update(self, dt, controls):
        self.time += dt
        self.steps += 1
        self.presses += controls.pressed("k")

    def draw(self, screen):
        self.draw_shapes(screen, self.crowd, self.time)
        for place, color in pairs(self.crowd.labels.at(self.time), self.crowd.labels):
            screen.text(LABEL, place, color, size=LABEL_SIZE)
        for rect, color in stamps(self.steps, self.presses):
            screen.rect(rect, color)

    def draw_shapes(self, screen, crowd, time):
        for center, color in pairs(crowd.circles.at(time), crowd.circles):
            screen.circle(center, RADIUS, color)
        for corners, color in pairs(crowd.corners_at(time), crowd.polygons):
            screen.polygon(corners, color)
        for sprite, layer in zip(self.sprites, crowd.sprites, strict=True):
            for center in layer.at(time).tolist():
                screen.sprite(sprite, center)


class Arrays(PerObject):
    def draw_shapes(self, screen, crowd, time):
        screen.circles(crowd.circles.at(time), RADIUS, crowd.circles.colors)
        screen.polygons(crowd.corners_at(time), crowd.polygons.colors)
        for sprite, layer in zip(self.sprites, crowd.sprites, strict=True):
            screen.sprites(sprite, layer.at(time))


class KernelLoop(threading.Thread):
    """A loop that the kernel drives. It needs a thread, or no key would reach it."""

    def __init__(self, scene, count):
        super().__init__(daemon=True)
        self.crowd = Crowd(scene, count)
        self.frames = self.presses = 0
        self.stopping = threading.Event()
        self.canvas = Canvas(width=SIZE[0], height=SIZE[1])
        self.canvas.on_key_down(self.count_press)

    def count_press(self, *key):
        self.presses += 1

    def run(self):
        began = time.perf_counter()
        while not self.stopping.is_set():
            self.frames += 1
            self.show_frame(time.perf_counter() - began)

    def stop(self):
        self.stopping.set()
        self.join()


class Documented(KernelLoop):
    """The animation loop in ipycanvas's manual: hold_canvas, a call per object, then sleep."""

    def __init__(self, scene, count):
        super().__init__(scene, count)
        self.sprites = [Canvas(width=SPRITE_SIDE, height=SPRITE_SIDE) for _ in self.crowd.pictures]
        for sprite, picture in zip(self.sprites, self.crowd.pictures, strict=True):
            sprite.put_image_data(picture)
        self.canvas.font = f"{LABEL_SIZE}px monospace"
        display(self.canvas)

    def show_frame(self, now):
        canvas, crowd = self.canvas, self.crowd
        with hold_canvas():
            canvas.fill_style = "black"
            canvas.fill_rect(0, 0, *SIZE)
            for (x, y), color in pairs(crowd.circles.at(now), crowd.circles):
                canvas.fill_style = color
                canvas.fill_circle(x, y, RADIUS)
            for corners, color in pairs(crowd.corners_at(now), crowd.polygons):
                canvas.fill_style = color
                canvas.fill_polygon(corners)
            for sprite, layer in zip(self.sprites, crowd.sprites, strict=True):
                for x, y in (layer.at(now) - HALF_SPRITE).tolist():
                    canvas.draw_image(sprite, x, y)
            for (x, y), color in pairs(crowd.labels.at(now), crowd.labels):
                canvas.fill_style = color
                canvas.fill_text(LABEL, x, y)
            for rect, color in stamps(self.frames, self.presses):
                canvas.fill_style = color
                canvas.fill_rect(*rect)
        time.sleep(0.02)


class Streamed(KernelLoop):
    """pygame-ce's frames, as JPEG in an Image widget. That takes no keys, so a thin canvas does."""

    def __init__(self, scene, count):
        super().__init__(scene, count)
        pygame.font.init()
        self.font = pygame.font.Font(size=LABEL_SIZE + 4)
        self.surface, self.clock = pygame.Surface(SIZE), pygame.time.Clock()
        self.sprites = [
            pygame.image.frombytes(picture.tobytes(), picture.shape[:2], "RGBA")
            for picture in self.crowd.pictures
        ]
        self.canvas.height = 20
        self.image = Image(format="jpeg", width=SIZE[0], height=SIZE[1])
        display(self.canvas, self.image)

    def show_frame(self, now):
        surface, crowd = self.surface, self.crowd
        surface.fill("black")
        for center, color in pairs(crowd.circles.at(now), crowd.circles):
            pygame.draw.circle(surface, color, center, RADIUS)
        for corners, color in pairs(crowd.corners_at(now), crowd.polygons):
            pygame.draw.polygon(surface, color, corners)
        for sprite, layer in zip(self.sprites, crowd.sprites, strict=True):
            surface.fblits([(sprite, corner) for corner in (layer.at(now) - HALF_SPRITE).tolist()])
        for place, color in pairs(crowd.labels.at(now), crowd.labels):
            surface.blit(self.font.render(LABEL, True, color), place)
        for rect, color in stamps(self.frames, self.presses):
            surface.fill(color, rect)
        file = io.BytesIO()
        pygame.image.save(surface, file, "frame.jpg")
        self.image.value = file.getvalue()
        self.clock.tick(60)


GAMES = {"per-object": PerObject, "arrays": Arrays}
LOOPS = {"documented": Documented, "pygame": Streamed}
running = []


def show(contender, scene, count):
    if contender in GAMES:
        play(GAMES[contender], scene=scene, count=count)
    elif contender in LOOPS:
        running.append(LOOPS[contender](scene, count))
    else:
        display(HTML(f'<canvas width="{SIZE[0]}" height="{SIZE[1]}"></canvas>'))


def start():
    for loop in running:
        loop.start()


def stop():
    while running:
        running.pop().stop()
