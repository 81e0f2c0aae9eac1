"""The Textual widget that shows a canvas, and sends the terminal only what has changed."""

from itertools import groupby, pairwise

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from mathgame_tui.ui.canvas import Canvas
from mathgame_tui.ui.palette import Cell, Palette, render_cell


class Seam(Widget):
    """Textual resends a changed row from the nearest widget edge on its left. This hidden widget adds two edges."""

    place = Region()

    def move(self, place: Region) -> None:
        if place != self.place:
            self.place = place
            self.styles.offset = place.offset
            self.styles.width, self.styles.height = place.size

    def render_lines(self, crop: Region) -> list[Strip]:
        return []


class CanvasView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[Cell]] = []
        self._strips: list[Strip] = []
        self._palette: Palette | None = None

    def show(self, canvas: Canvas) -> None:
        before, self._rows = self._rows, canvas.rows
        if canvas.palette != self._palette or list(map(len, before)) != list(map(len, canvas.rows)):
            self._palette = canvas.palette
            self._strips = [_strip(row, canvas.palette) for row in canvas.rows]
            self.refresh()
            return
        changed = []
        for y, (old, new) in enumerate(zip(before, canvas.rows, strict=True)):
            if old != new:
                self._strips[y] = _strip(new, canvas.palette)
                changed += _differences(old, new, y, canvas.seams)
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        strips = self._strips[crop.y : crop.bottom]
        strips += [Strip.blank(crop.width)] * (crop.height - len(strips))
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips] if self._is_stale(crop) else strips

    def _is_stale(self, crop: Region) -> bool:
        """Whether Textual wants other columns than were painted, as it does in the middle of a resize."""
        return not self._rows or crop.column_span != (0, len(self._rows[0]))


def _differences(old: list[Cell], new: list[Cell], y: int, seams: list[Region]) -> list[Region]:
    """The changed stretch between each pair of edges in a row."""
    edges = sorted({0, len(new), *(edge for seam in seams if y in seam.line_range for edge in seam.column_span)})
    regions = []
    for left, right in pairwise(edge for edge in edges if 0 <= edge <= len(new)):
        if old[left:right] != new[left:right]:
            columns = [x for x in range(left, right) if old[x] != new[x]]
            ends_wide = columns[-1] + 1 < right and not new[columns[-1] + 1][0]
            regions.append(Region(columns[0], y, columns[-1] + 1 + ends_wide - columns[0], 1))
    return regions


def _strip(row: list[Cell], palette: Palette) -> Strip:
    """A row in as few runs as can be: a space joins any neighbour that has its background."""
    runs: list[tuple[str, Style]] = []
    last_paper, is_blank = None, True
    for cell, same in groupby(row):
        glyph, style = render_cell(cell, palette)
        text, paper = glyph * len(list(same)), (style.bgcolor, style.reverse)
        if runs and paper == last_paper and (is_blank or glyph == " " or style == runs[-1][1]):
            runs[-1] = (runs[-1][0] + text, style if is_blank else runs[-1][1])
            is_blank = is_blank and glyph == " "
        else:
            runs.append((text, style))
            last_paper, is_blank = paper, glyph == " "
    return Strip([Segment(text, style) for text, style in runs], len(row))
