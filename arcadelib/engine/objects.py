"""Game objects: things that start, update, draw and are destroyed, all through one interface."""

from collections.abc import Iterator

from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip


class GameObject:
    """One thing in a `World`. Override the hooks you need: each does nothing until you do."""

    world: World
    """The world that holds this object. It is set just before `start`."""

    alive = True
    layer = 0
    """Higher layers are drawn on top of lower ones."""
    _started = False

    def start(self) -> None:
        """Called once, when the object joins a world."""

    def update(self, dt: float) -> None:
        """Called every step, with the seconds that have passed."""

    def draw(self, screen: Screen) -> None:
        """Called for every frame. It must change nothing."""

    def on_destroy(self) -> None:
        """Called once, when the object is destroyed: the place to leave an explosion behind."""

    def destroy(self) -> None:
        """Take the object out of play. Destroying it a second time does nothing."""
        if self.alive:
            self.alive = False
            self.on_destroy()


class World:
    """The objects in play. Adding and destroying are safe at any moment, even in mid-update.

    An object added during an update is first updated in the next one. A destroyed object is
    never updated, drawn or listed again.

    >>> class Spark(GameObject):
    ...     def update(self, dt):
    ...         self.destroy()
    >>> world = World()
    >>> sparks = [world.add(Spark()) for _ in range(3)]
    >>> len(world)
    3
    >>> world.update(1 / 60)
    >>> len(world)
    0
    """

    def __init__(self) -> None:
        self._objects: list[GameObject] = []

    def add[Kind: GameObject](self, thing: Kind) -> Kind:
        """Put an object into play, start it, and hand it back."""
        if not isinstance(thing, GameObject):
            raise Slip(
                f"A world holds game objects, not {thing!r}. Base your class on GameObject, "
                "and add an instance of it: world.add(Bullet()), with the brackets."
            )
        if thing._started:
            raise Slip(
                f"This {type(thing).__name__} has already been added to a world, and would be "
                "updated twice a step. Make a new one."
            )
        thing.world, thing._started = self, True
        self._objects.append(thing)
        thing.start()
        return thing

    def update(self, dt: float) -> None:
        """Update every object, oldest first."""
        for thing in self:
            thing.update(dt)
        self._objects = list(self)

    def draw(self, screen: Screen) -> None:
        """Draw every object: lowest layer first, and oldest first within a layer."""
        for thing in sorted(self, key=lambda thing: thing.layer):
            thing.draw(screen)

    def all[Kind: GameObject](self, kind: type[Kind]) -> list[Kind]:
        """The objects of one class that are alive now, oldest first."""
        return [thing for thing in self if isinstance(thing, kind)]

    def __iter__(self) -> Iterator[GameObject]:
        # Walk a copy: a list that changes while it is being walked skips items.
        return (thing for thing in self._objects.copy() if thing.alive)

    def __len__(self) -> int:
        return sum(thing.alive for thing in self._objects)
