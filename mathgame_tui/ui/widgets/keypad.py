"""Numbers to click."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from mathgame_tui.ui.canvas import Canvas
from mathgame_tui.ui.inks import Ink
from mathgame_tui.ui.layout import grid
from mathgame_tui.ui.widgets.bars import Shortcut
from mathgame_tui.ui.widgets.buttons import draw_button


def draw_keypad(
    canvas: Canvas,
    area: Region,
    type_digit: Callable[[str], object],
    erase: Shortcut,
    check: Shortcut,
    helpers: list[Shortcut],
) -> None:
    digits, actions = area.split_vertical(area.width * (5 if helpers else 7) // 9)
    for digit, place in zip("1234567890", grid(digits, 5, 2), strict=True):
        draw_button(canvas, place, digit, partial(type_digit, digit))
    columns = grid(actions.shrink((0, 0, 0, 1)), 1 + bool(helpers), 1)
    for column, pair in zip(columns, ([erase, check], helpers), strict=False):
        for place, button in zip(grid(column, 1, 2), pair, strict=True):
            ink = Ink.GREEN if button is check else Ink.BUTTON if button is erase else Ink.PURPLE
            draw_button(canvas, place, button.label, button.action, ink=ink)
