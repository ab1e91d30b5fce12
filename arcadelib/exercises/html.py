"""Feedback as HTML, for notebooks, the book and the grader's pages.

Styles are inline, and colours are inherited or translucent, so it suits any page, light or dark.
Everything that is not our own markup is escaped here.
"""

import base64
import re
from collections.abc import Callable, Sequence
from html import escape

from arcadelib.engine.frame import Frame
from arcadelib.exercises.exercise import Exercise
from arcadelib.exercises.feedback import Failure, Result, Status

type PictureEncoder = Callable[[Frame], str]
"""Turns a drawing into the address of an image, such as a `data:` URL."""

COLORS = {
    Status.PASSED: "#22a55b",
    Status.FAILED: "#e8821e",
    Status.NOT_STARTED: "#8590ad",
    Status.BROKEN: "#e5484d",
}
SIGNS = {Status.PASSED: "✓", Status.FAILED: "✗", Status.NOT_STARTED: "○", Status.BROKEN: "!"}
HINT_COLOR = "#4c94ea"
MONOSPACE = "font-family:ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;font-size:0.93em"
SHADE = "background:rgba(128,140,170,0.16);border-radius:4px"


def png_address(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode("ascii")


def result_html(result: Result, encode: PictureEncoder, *, hints: bool = True) -> str:
    color = COLORS[result.status]
    sign = f'<span aria-hidden="true" style="color:{color}">{SIGNS[result.status]}</span>'
    body = f'<div style="font-weight:600">{sign} {prose(result.headline)}</div>'
    if result.failure:
        body += _failure(result.failure, encode, color)
    if hints and result.status in (Status.FAILED, Status.NOT_STARTED):
        body += _hints(result.exercise.hints, opened=0)
    return card(body, color, result.status)


def hints_html(exercise: Exercise, opened: int = 1) -> str:
    """Each hint is folded inside the one before, so that they open one at a time."""
    title = f"Hints for `{exercise.name}`" if exercise.hints else f"`{exercise.name}` has no hints."
    body = f'<div style="font-weight:600">{prose(title)}</div>{_hints(exercise.hints, opened)}'
    return card(body, HINT_COLOR, "hints")


def card(body: str, color: str, status: str) -> str:
    # The two `ignore` classes keep MathJax from reading a student's dollar signs as maths.
    return (
        f'<div class="arcade-feedback tex2jax_ignore mathjax_ignore" data-status="{status}" '
        f'style="border-left:4px solid {color};background:{color}14;border-radius:6px;'
        f'padding:10px 14px;margin:4px 0;max-width:62em;line-height:1.5">{body}</div>'
    )


def prose(text: str) -> str:
    """Text as HTML, with `backticks` as code.

    >>> prose("a < b")
    'a &lt; b'
    """
    style = f"{MONOSPACE};{SHADE};padding:1px 4px;color:inherit;border:0"
    return re.sub(r"`([^`]+)`", rf'<code style="{style}">\1</code>', escape(text))


def code_block(code: str) -> str:
    return (
        f'<div style="{MONOSPACE};{SHADE};padding:3px 8px;white-space:pre-wrap;'
        f'overflow-wrap:anywhere">{escape(code)}</div>'
    )


def _failure(failure: Failure, encode: PictureEncoder, color: str) -> str:
    words = f"<div>{prose(failure.summary)}</div>"
    if failure.facts:
        rows = "".join(
            f'<div style="opacity:0.75;padding-top:2px">{escape(label)}</div>{code_block(code)}'
            for label, code in failure.facts
        )
        words += (
            '<div style="display:grid;grid-template-columns:max-content minmax(0,1fr);'
            f'gap:4px 12px;margin-top:8px">{rows}</div>'
        )
    if failure.diagnosis:
        words += (
            f'<div class="arcade-diagnosis" style="margin-top:10px;padding:8px 10px;'
            f'border-radius:4px;background:{color}2b">{prose(failure.diagnosis)}</div>'
        )
    picture = ""
    if failure.picture:
        picture = (
            f'<img src="{escape(encode(failure.picture))}" width="{failure.picture.size[0]}" '
            'alt="A drawing of this case, with your result in orange and the expected one in '
            'green" style="max-width:100%;height:auto;margin:0;border-radius:6px">'
        )
    # Long values, such as matrices, claim more room, which sends the drawing underneath.
    longest = max((len(line) for _, code in failure.facts for line in code.splitlines()), default=0)
    room = min(max(20, 7 + round(0.6 * longest)), 40)
    return (
        '<div style="display:flex;flex-wrap:wrap;align-items:flex-start;gap:12px 18px;'
        f'margin-top:4px"><div style="flex:1 1 {room}em;min-width:0">{words}</div>{picture}</div>'
    )


def _hints(hints: Sequence[str], opened: int) -> str:
    nested = ""
    for number, hint in reversed(list(enumerate(hints, 1))):
        nested = (
            f'<details{" open" if number <= opened else ""} style="margin-top:6px">'
            f'<summary style="cursor:pointer;opacity:0.8">Hint {number} of {len(hints)}</summary>'
            f'<div style="margin:2px 0 0 1.1em">{prose(hint)}</div>{nested}</details>'
        )
    return nested
