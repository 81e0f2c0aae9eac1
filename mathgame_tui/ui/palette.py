"""Named inks, and what each becomes on a terminal with many colours, sixteen or none."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from mathgame_tui.terminal import Colours, Terminal


class Ink(IntEnum):
    PAPER = auto()
    PANEL = auto()
    BUTTON = auto()
    DARK = auto()
    TEXT = auto()
    MUTED = auto()
    WHITE = auto()
    GOLD = auto()
    SKY = auto()
    GREEN = auto()
    ORANGE = auto()
    PINK = auto()
    GREY = auto()
    BROWN = auto()
    RED = auto()
    PURPLE = auto()

    @property
    def is_lit(self) -> bool:
        """Whether this ink shows as light where there is no colour."""
        return self > Ink.DARK


RAINBOW = (Ink.SKY, Ink.GOLD, Ink.GREEN, Ink.PINK, Ink.ORANGE)

Cell: TypeAlias = tuple[str, Ink, Ink, bool]
"""A character, its ink, its background, and whether it is bold."""


class Shade(NamedTuple):
    true: str | None
    """None where the 256-colour shade is just as good, since its escape code is shorter."""
    palette: int
    sixteen: str


_SHADES = MappingProxyType(
    {
        Ink.PAPER: Shade("#1c1b45", 17, "black"),
        Ink.PANEL: Shade("#2f2e6b", 18, "blue"),
        Ink.BUTTON: Shade("#45449a", 25, "blue"),
        Ink.DARK: Shade(None, 16, "black"),
        Ink.TEXT: Shade(None, 231, "bright_white"),
        Ink.MUTED: Shade(None, 146, "white"),
        Ink.WHITE: Shade(None, 231, "bright_white"),
        Ink.GOLD: Shade(None, 221, "yellow"),
        Ink.SKY: Shade(None, 81, "cyan"),
        Ink.GREEN: Shade(None, 113, "green"),
        Ink.ORANGE: Shade(None, 209, "red"),
        Ink.PINK: Shade(None, 212, "magenta"),
        Ink.GREY: Shade(None, 248, "white"),
        Ink.BROWN: Shade(None, 130, "yellow"),
        Ink.RED: Shade(None, 197, "red"),
        Ink.PURPLE: Shade(None, 141, "magenta"),
    }
)


class Palette(NamedTuple):
    terminal: Terminal


class Rendered(NamedTuple):
    text: str
    style: Style
    paper: str
    """Equal for cells with the same background."""
    pen: str
    """Equal for cells with the same style, and empty for a space. Strings compare much faster than styles."""


@lru_cache(maxsize=16)
def renderer(palette: Palette) -> Callable[[Cell], Rendered]:
    @lru_cache(maxsize=2048)
    def render(cell: Cell) -> Rendered:
        text, style = _render(cell, palette)
        return Rendered(text, style, f"{style.bgcolor}{style.reverse}", "" if text == " " else f"pen {style}")

    return render


def _render(cell: Cell, palette: Palette) -> tuple[str, Style]:
    glyph, ink, paper, bold = cell
    terminal = palette.terminal
    if glyph != "▀" and not terminal.unicode:  # a stand-in takes up just as many columns
        glyph = set_cell_size(terminal.spell(glyph), cell_len(glyph))
    if terminal.colours is Colours.NONE:
        if glyph == "▀":
            return terminal.spell(" ▄▀█"[2 * ink.is_lit + paper.is_lit]), Style()
        return glyph, Style(reverse=paper.is_lit or None, bold=bold or None)
    if glyph == "▀" and not terminal.unicode:  # the more telling of the two pixels fills the cell
        glyph, paper = " ", Ink.DARK if Ink.DARK in (ink, paper) else max(ink, paper)
    background = _colour(paper, terminal.colours)
    if glyph == " ":
        return glyph, Style(bgcolor=background)
    colour = _colour(ink, terminal.colours)
    if terminal.colours is Colours.SIXTEEN and glyph != "▀":
        colour, bold = _legible(colour, background), bold and ink is not Ink.DARK  # bold black is grey
    return glyph, Style(color=colour, bgcolor=background, bold=bold or None)


def _colour(ink: Ink, colours: Colours) -> str:
    shade = _SHADES[ink]
    if colours is Colours.SIXTEEN:
        return shade.sixteen
    return shade.true if shade.true and colours is Colours.TRUE else f"color({shade.palette})"


def _legible(colour: str, background: str) -> str:
    """Of sixteen colours, few can be read on blue, and the plain ones are dim on black."""
    if background == "blue":
        return "bright_yellow" if colour == "yellow" else "bright_white"
    return f"bright_{colour}" if background == "black" and colour not in ("white", "bright_white") else colour
