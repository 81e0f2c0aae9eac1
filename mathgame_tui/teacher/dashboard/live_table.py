"""A table that changes under the reader without losing their place."""

from collections.abc import Mapping, Sequence

from rich.text import Text
from textual.coordinate import Coordinate
from textual.widgets import DataTable


class LiveTable(DataTable[Text]):
    def __init__(self) -> None:
        super().__init__(cursor_type="row", cell_padding=0, cursor_foreground_priority="css")
        self._headings: Sequence[str] = ()
        self._shown: Mapping[str, Sequence[Text]] = {}

    @property
    def current(self) -> str | None:
        """The key of the row that the cursor is on."""
        return next(iter(list(self._shown)[self.cursor_row :]), None)

    def fill(self, headings: Sequence[str], rows: Mapping[str, Sequence[Text]]) -> None:
        rows = {key: [Text.assemble(" ", cell, " ") for cell in cells] for key, cells in rows.items()}
        if headings == self._headings and list(rows) == list(self._shown):
            for y, (old, new) in enumerate(zip(self._shown.values(), rows.values(), strict=True)):
                for x, cell in enumerate(new):
                    if cell != old[x]:
                        self.update_cell_at(Coordinate(y, x), cell, update_width=cell.cell_len > old[x].cell_len)
        else:
            self._rebuild(headings, rows)
        self._headings, self._shown = headings, rows

    def _rebuild(self, headings: Sequence[str], rows: Mapping[str, Sequence[Text]]) -> None:
        current, row, scroll = self.current, self.cursor_row, self.scroll_y
        self.clear(columns=True)
        self.add_columns(*(Text(f" {heading}") for heading in headings))
        for key, cells in rows.items():
            self.add_row(*cells, key=key)
        self.scroll_y = self.scroll_target_y = scroll
        self.move_cursor(row=list(rows).index(current) if current and current in rows else row)
