"""Colours as games write them: a web colour name, "#rrggbb", or (red, green, blue)."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from numpy.typing import NDArray

from arcadelib.engine.slips import Slip, did_you_mean

type Color = str | Sequence[float] | NDArray[Any]
type RGBA = tuple[int, int, int, int]

_WEB_COLORS = """
aliceblue:f0f8ff antiquewhite:faebd7 aqua:00ffff aquamarine:7fffd4 azure:f0ffff beige:f5f5dc
bisque:ffe4c4 black:000000 blanchedalmond:ffebcd blue:0000ff blueviolet:8a2be2 brown:a52a2a
burlywood:deb887 cadetblue:5f9ea0 chartreuse:7fff00 chocolate:d2691e coral:ff7f50
cornflowerblue:6495ed cornsilk:fff8dc crimson:dc143c cyan:00ffff darkblue:00008b darkcyan:008b8b
darkgoldenrod:b8860b darkgray:a9a9a9 darkgrey:a9a9a9 darkgreen:006400 darkkhaki:bdb76b
darkmagenta:8b008b darkolivegreen:556b2f darkorange:ff8c00 darkorchid:9932cc darkred:8b0000
darksalmon:e9967a darkseagreen:8fbc8f darkslateblue:483d8b darkslategray:2f4f4f darkslategrey:2f4f4f
darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493 deepskyblue:00bfff dimgray:696969
dimgrey:696969 dodgerblue:1e90ff firebrick:b22222 floralwhite:fffaf0 forestgreen:228b22
fuchsia:ff00ff gainsboro:dcdcdc ghostwhite:f8f8ff gold:ffd700 goldenrod:daa520 gray:808080
grey:808080 green:008000 greenyellow:adff2f honeydew:f0fff0 hotpink:ff69b4 indianred:cd5c5c
indigo:4b0082 ivory:fffff0 khaki:f0e68c lavender:e6e6fa lavenderblush:fff0f5 lawngreen:7cfc00
lemonchiffon:fffacd lightblue:add8e6 lightcoral:f08080 lightcyan:e0ffff lightgoldenrodyellow:fafad2
lightgreen:90ee90 lightgray:d3d3d3 lightgrey:d3d3d3 lightpink:ffb6c1 lightsalmon:ffa07a
lightseagreen:20b2aa lightskyblue:87cefa lightslategray:778899 lightslategrey:778899
lightsteelblue:b0c4de lightyellow:ffffe0 lime:00ff00 limegreen:32cd32 linen:faf0e6 magenta:ff00ff
maroon:800000 mediumaquamarine:66cdaa mediumblue:0000cd mediumorchid:ba55d3 mediumpurple:9370db
mediumseagreen:3cb371 mediumslateblue:7b68ee mediumspringgreen:00fa9a mediumturquoise:48d1cc
mediumvioletred:c71585 midnightblue:191970 mintcream:f5fffa mistyrose:ffe4e1 moccasin:ffe4b5
navajowhite:ffdead navy:000080 oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 orange:ffa500
orangered:ff4500 orchid:da70d6 palegoldenrod:eee8aa palegreen:98fb98 paleturquoise:afeeee
palevioletred:db7093 papayawhip:ffefd5 peachpuff:ffdab9 peru:cd853f pink:ffc0cb plum:dda0dd
powderblue:b0e0e6 purple:800080 rebeccapurple:663399 red:ff0000 rosybrown:bc8f8f royalblue:4169e1
saddlebrown:8b4513 salmon:fa8072 sandybrown:f4a460 seagreen:2e8b57 seashell:fff5ee sienna:a0522d
silver:c0c0c0 skyblue:87ceeb slateblue:6a5acd slategray:708090 slategrey:708090 snow:fffafa
springgreen:00ff7f steelblue:4682b4 tan:d2b48c teal:008080 thistle:d8bfd8 tomato:ff6347
turquoise:40e0d0 violet:ee82ee wheat:f5deb3 white:ffffff whitesmoke:f5f5f5 yellow:ffff00
yellowgreen:9acd32
"""
NAMES = dict(entry.split(":") for entry in _WEB_COLORS.split())
_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})")
_FORMS = 'Use a name such as "orange", a code such as "#ff8800", or numbers such as (255, 136, 0).'


def rgba(color: Color) -> RGBA:
    """Red, green, blue and opacity, each from 0 to 255.

    >>> rgba("orange"), rgba("#f80"), rgba((1, 2, 3))
    ((255, 165, 0, 255), (255, 136, 0, 255), (1, 2, 3, 255))
    """
    channels = _from_text(color) if isinstance(color, str) else _from_numbers(color)
    red, green, blue, opacity = [*channels, 255][:4]
    return red, green, blue, opacity


def mix(a: Color, b: Color, amount: float) -> RGBA:
    """The colour that is `amount` (0 to 1) of the way from `a` to `b`.

    >>> mix("black", (200, 100, 0), 0.5)
    (100, 50, 0, 255)
    """
    amount = min(max(amount, 0), 1)
    return rgba([x + (y - x) * amount for x, y in zip(rgba(a), rgba(b), strict=True)])


def packed(color: Color, alpha: float = 1) -> int:
    """A colour as the one number 0xAABBGGRR, which is cheap to store thousands of times."""
    try:
        return _remembered(color, alpha)  # type: ignore[arg-type]
    except TypeError:  # lists and arrays cannot be remembered
        return _pack(color, alpha)


def _pack(color: Color, alpha: float) -> int:
    red, green, blue, opacity = rgba(color)
    try:
        # Fades often overshoot a little, so an alpha past either end counts as that end.
        opacity = round(opacity * min(max(alpha, 0), 1))
    except TypeError, ValueError:
        raise Slip(f"alpha must be a number from 0 (clear) to 1 (solid), not {alpha!r}.") from None
    return red | green << 8 | blue << 16 | opacity << 24


_remembered = lru_cache(maxsize=32768)(_pack)


@lru_cache(maxsize=1024)
def _from_text(text: str) -> bytes:
    name = text.lower().replace(" ", "")
    code = f"#{NAMES[name]}" if name in NAMES else name
    if not _HEX.fullmatch(code):
        raise Slip(f"{text!r} is not a colour.{did_you_mean(name, NAMES)} {_FORMS}")
    digits = code[1:] if len(code) > 4 else "".join(digit * 2 for digit in code[1:])
    return bytes.fromhex(digits)


def _from_numbers(numbers: Any) -> list[int]:
    try:
        channels = [round(number) for number in numbers]
    except TypeError, ValueError, OverflowError:
        channels = []
    if len(channels) not in (3, 4):
        raise Slip(f"{numbers!r} is not a colour. {_FORMS}")
    if min(channels) < 0 or max(channels) > 255:
        raise Slip(f"{numbers!r} is not a colour: each number must be from 0 to 255.")
    return channels
