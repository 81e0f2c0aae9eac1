"""Numbers to click."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from mathgame_tui.ui.canvas import Action, Canvas
from mathgame_tui.ui.layout import grid
from mathgame_tui.ui.palette import Ink
from mathgame_tui.ui.widgets.buttons import draw_button
from mathgame_tui.words import playing


def draw_keypad(
    canvas: Canvas, area: Region, type_digit: Callable[[str], object], erase: Action, check: Action, check_label: str
) -> None:
    digits, actions = area.split_vertical(area.width * 3 // 4)
    for digit, place in zip("1234567890", grid(digits, 5, 2), strict=True):
        draw_button(canvas, place, digit, partial(type_digit, digit))
    upper, lower = grid(actions.shrink((0, 0, 0, 2)), 1, 2)
    draw_button(canvas, upper, playing.ERASE, erase)
    draw_button(canvas, lower, check_label, check, ink=Ink.GREEN)
