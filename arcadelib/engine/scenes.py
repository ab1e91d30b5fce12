"""Scenes (a title, the game itself, a pause) and a menu that the keyboard steers."""

from collections.abc import Sequence

from arcadelib.engine.controls import Controls
from arcadelib.engine.screen import Screen
from arcadelib.engine.slips import Slip


class Scene:
    """One state that a game can be in. Each has its own short `update` and `draw`."""

    age = 0.0
    """The seconds that this scene has spent as the current one."""

    def update(self, dt: float, controls: Controls) -> Scene | None:
        """Take one step. Return another scene to change to it, or nothing to stay."""
        return None

    def draw(self, screen: Screen) -> None:
        """Draw this scene. It must change nothing."""


class Director:
    """Runs the current scene, and changes to whichever scene it asks for.

    A new scene is first updated in the next step, so the key press that ended one scene cannot
    also act in the next. To come back later, as a pause does, keep the old scene and return it.

    >>> class Playing(Scene): ...
    >>> class Splash(Scene):
    ...     def update(self, dt, controls):
    ...         if self.age >= 2:
    ...             return Playing()
    >>> director = Director(Splash())
    >>> director.update(2, Controls())
    >>> type(director.scene).__name__
    'Playing'
    """

    def __init__(self, first: Scene) -> None:
        self.scene = first

    def update(self, dt: float, controls: Controls) -> None:
        self.scene.age += dt
        following = self.scene.update(dt, controls)
        if isinstance(following, Scene):
            self.scene = following
        elif following is not None:
            raise Slip(
                f"{type(self.scene).__name__}.update returned {following!r}. Return nothing to "
                "stay, or a scene to change to it: `return GameOver()`, with the brackets."
            )

    def draw(self, screen: Screen) -> None:
        self.scene.draw(screen)


class Menu:
    """A list of options. Up and Down move the cursor, round from end to end; Enter chooses.

    >>> Menu(["easy", "hard"], selected="hard").selected
    'hard'
    """

    def __init__(self, options: Sequence[str], selected: str | None = None) -> None:
        if not options or isinstance(options, str):
            raise Slip('A menu needs a list of options, such as Menu(["easy", "hard"]).')
        if selected is not None and selected not in options:
            raise Slip(f"{selected!r} is not on the menu. Choose one of {list(options)}.")
        self.options = tuple(options)
        self.index = 0 if selected is None else self.options.index(selected)

    @property
    def selected(self) -> str:
        """The option under the cursor."""
        return self.options[self.index]

    def update(self, controls: Controls) -> str | None:
        """Move the cursor. Returns the selected option on the step when Enter is pressed."""
        move = controls.pressed("down") - controls.pressed("up")
        self.index = (self.index + move) % len(self.options)
        return self.selected if controls.pressed("enter") else None
