"""A playing as plain data. A seed and the player's input are enough to make it happen again."""

import ast
import itertools
import json
import os
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arcadelib.engine.arguments import point
from arcadelib.engine.clock import STEPS_PER_SECOND
from arcadelib.engine.controls import Controls, known_key
from arcadelib.engine.game import Game
from arcadelib.engine.parts import Using
from arcadelib.engine.run import Recipe, Run
from arcadelib.engine.slips import Slip
from arcadelib.vector import Vec2

FORMAT = "arcadelib replay"
VERSION = 1
MAX_FILE_BYTES = 20_000_000
MAX_HOURS = 24
MAX_STEPS = MAX_HOURS * 3600 * STEPS_PER_SECOND
_NOT_A_LITERAL = (ValueError, TypeError, SyntaxError, MemoryError, RecursionError)


class RulesChanged(UserWarning):
    """A replay is being played under other rules than it was recorded with."""


@dataclass
class Inputs:
    """What the player did, by step. Controls are noted only when they change."""

    controls: dict[int, Controls] = field(default_factory=dict)
    knobs: dict[int, list[tuple[str, Any]]] = field(default_factory=dict)

    def controls_at(self, step: int) -> Controls:
        changed = (at for at in reversed(self.controls) if at <= step)
        return self.controls.get(next(changed, -1), Controls())

    def between(self, first: int, last: int) -> Inputs:
        """What it takes to get from step `first` to the picture at step `last`."""
        controls = {at: item for at, item in self.controls.items() if first < at < last}
        knobs = {at: list(turns) for at, turns in self.knobs.items() if first <= at <= last}
        return Inputs({first: self.controls_at(first)} | controls, knobs)

    def play(self, run: Run[Any], until: int) -> None:
        """Bring a run from wherever it is to step `until`."""
        controls = self.controls_at(run.steps)
        for step in range(run.steps, until + 1):
            for name, value in self.knobs.get(step, ()):
                run.set_knob(name, value)
            if step < until:
                controls = self.controls.get(step, controls)
                run.step(controls)


@dataclass(frozen=True)
class Replay:
    """One playing of a game. Give it to `simulate` to play it back.

    `options` holds each of `play`'s options as a Python literal, or None if it cannot be one.
    """

    game: str
    rules_version: int
    seed: int
    best_score: int
    options: dict[str, str | None]
    steps: int
    inputs: Inputs

    @classmethod
    def of(cls, recipe: Recipe, best_score: int, steps: int, inputs: Inputs) -> Replay:
        options = {name: _literal(value) for name, value in recipe.options.items()}
        game = recipe.game
        return cls(
            game.__name__, game.rules_version, recipe.seed, best_score, options, steps, inputs
        )

    def play[AnyGame: Game](
        self, game: type[AnyGame], steps: int | None, using: Using, options: Mapping[str, Any]
    ) -> Run[AnyGame]:
        """The game after `steps` of the replay, or all of it. `options` replace the saved ones."""
        self._check_made_by(game)
        saved = {name: text for name, text in self.options.items() if name not in options}
        if missing := [name for name, text in saved.items() if text is None]:
            raise Slip(
                f"this replay was played with `{missing[0]}=...`, which a file cannot hold. "
                "Give simulate the same option."
            )
        values = {name: ast.literal_eval(str(text)) for name, text in saved.items()} | dict(options)
        run = Run(game, seed=self.seed, using=using, options=values, best_score=self.best_score)
        self.inputs.play(run, self.steps if steps is None else steps)
        return run

    def to_json(self) -> str:
        controls = [
            [step, item.held_keys, item.pressed_keys, item.released_keys, tuple(item.mouse)]
            for step, item in self.inputs.controls.items()
        ]
        knobs = [[step, *turn] for step, turns in self.inputs.knobs.items() for turn in turns]
        facts = {name: value for name, value in vars(self).items() if name != "inputs"}
        data = {"format": FORMAT, "version": VERSION, **facts, "controls": controls, "knobs": knobs}
        return json.dumps(data, separators=(",", ":")) + "\n"

    def save(self, folder: str | os.PathLike[str] = ".") -> Path:
        """Write a new file, named after the game, and return its path. It never overwrites."""
        text = self.to_json()
        stem = re.sub(r"\W", "", self.game).lower()
        for number in itertools.count(1):
            path = Path(folder, f"{stem}-{number}.replay.json")
            try:
                with path.open("x", encoding="utf-8") as file:
                    file.write(text)
            except FileExistsError:
                continue
            break
        return path

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Replay:
        path = Path(path)
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Slip(f"{path} is over {MAX_FILE_BYTES // 10**6} MB, too big to be a replay.")
        try:
            return cls._from_data(json.loads(path.read_bytes()))
        except (KeyError, AttributeError, *_NOT_A_LITERAL) as error:
            reason = f"it has no {error}." if isinstance(error, KeyError) else error
            raise Slip(f"{path} is not a replay that can be played: {reason}") from None

    @classmethod
    def _from_data(cls, data: Any) -> Replay:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise ValueError("save one with the button in the bar under a game.")
        if data["version"] != VERSION:
            raise ValueError(f"its format is version {data['version']}. Upgrade arcadelib.")
        if not 0 <= _whole(data["steps"]) <= MAX_STEPS:
            raise ValueError(f"it must last from 0 to {MAX_HOURS} hours.")
        inputs = Inputs()
        for step, *lists, mouse in sorted(data["controls"]):
            held, pressed, released = (tuple(map(known_key, keys)) for keys in lists)
            place = Vec2(*point(mouse, "the mouse"))
            inputs.controls[_whole(step)] = Controls(held, pressed, released, place)
        for step, name, value in data["knobs"]:
            inputs.knobs.setdefault(_whole(step), []).append((name, value))
        for text in filter(None, data["options"].values()):
            ast.literal_eval(text)
        numbers = {name: _whole(data[name]) for name in ("rules_version", "seed", "best_score")}
        return cls(
            str(data["game"]),
            options=data["options"],
            steps=data["steps"],
            inputs=inputs,
            **numbers,
        )

    def _check_made_by(self, game: type[Game]) -> None:
        if self.game not in [base.__name__ for base in game.__mro__]:
            raise Slip(f"this is a replay of {self.game}, not of {game.__name__}.")
        if self.rules_version != game.rules_version:
            warnings.warn(
                f"The rules of {self.game} have changed since this replay was saved (from version "
                f"{self.rules_version} to {game.rules_version}), so it may play out differently.",
                RulesChanged,
                stacklevel=4,  # the line that called simulate
            )


def _whole(value: object) -> int:
    if not isinstance(value, int):
        raise ValueError(f"{value!r} should be a whole number.")
    return value


def _literal(value: object) -> str | None:
    """The value as text that can be read back without running any code, if there is any."""
    try:
        ast.literal_eval(repr(value))
    except _NOT_A_LITERAL:
        return None
    return repr(value)
