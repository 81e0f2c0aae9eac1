"""My stats."""

from textual.geometry import Region

from mathgame_tui.engine.levels import WORLDS
from mathgame_tui.play.visit import Visit
from mathgame_tui.ui.art.icons import draw_icon
from mathgame_tui.ui.art.pets import Mood, draw_pet
from mathgame_tui.ui.canvas import Canvas
from mathgame_tui.ui.layout import band, centred, grid
from mathgame_tui.ui.page import Page
from mathgame_tui.ui.palette import Ink
from mathgame_tui.ui.widgets.bars import Shortcut, draw_title
from mathgame_tui.ui.widgets.coach import wrap_sums
from mathgame_tui.ui.widgets.sidebar import draw_figure
from mathgame_tui.words import menu, places, stats


class StatsScreen(Page):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit

    def paint(self, canvas: Canvas, area: Region) -> None:
        visit = self._visit
        page = centred(draw_title(canvas, area, menu.STATS, visit.player.name), 78, 21)
        pet, figures = band(page, 0, 14).split_vertical(34)
        draw_pet(canvas, pet, visit.player.look, Mood.HAPPY)
        inks = {stats.CORRECT: Ink.GREEN, stats.WRONG: Ink.ORANGE, stats.EARNINGS: Ink.GOLD}
        for row, figure in enumerate(stats.totals(visit.player, visit.settings, visit.clock.now().day)):
            draw_figure(
                canvas, band(figures.shrink((0, 8, 0, 2)), 1 + 2 * row, 1), *figure, inks.get(figure[0], Ink.SKY)
            )
        for world, place in zip(WORLDS, grid(band(page, -6, 6), 5, 1), strict=True):
            is_won = world in visit.player.worlds_finished
            draw_icon(canvas, band(place, 0, 4), f"world{world}", lit=is_won)
            for y, line in enumerate(wrap_sums(places.world(world), place.width)):
                canvas.centre(place, 4 + y, line, Ink.GOLD if is_won else Ink.MUTED)

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts(), Shortcut("s", "", self.game_app.back), Shortcut("enter", "", self.game_app.back)]
