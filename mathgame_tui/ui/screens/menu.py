"""A child's home screen."""

from functools import partial

from textual.geometry import Region

from mathgame_tui.engine.activities import LevelPlay, Smart
from mathgame_tui.play.visit import Visit
from mathgame_tui.ui.art.pets import Mood, draw_pet
from mathgame_tui.ui.canvas import Canvas
from mathgame_tui.ui.layout import band, centred, grid
from mathgame_tui.ui.page import Page
from mathgame_tui.ui.palette import Ink
from mathgame_tui.ui.screens.about import CreditsScreen, HelpScreen
from mathgame_tui.ui.screens.fact_map import FactMapScreen
from mathgame_tui.ui.screens.levels import LevelScreen
from mathgame_tui.ui.screens.practice import PracticeScreen
from mathgame_tui.ui.screens.stats import StatsScreen
from mathgame_tui.ui.widgets.bars import Shortcut, draw_title
from mathgame_tui.ui.widgets.buttons import draw_button, draw_icon_tile
from mathgame_tui.words import fact_map, login, places, playing, stats
from mathgame_tui.words import menu as words
from mathgame_tui.words.notation import money


class MenuScreen(Page):
    chosen = "play"

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit
        self._notice = " ".join(map(playing.news, visit.take_news()))

    def paint(self, canvas: Canvas, area: Region) -> None:
        app, visit = self.game_app, self._visit
        stage = draw_title(canvas, area, words.GAME)
        if self._notice:
            canvas.fill(band(area, 0, 1), Ink.GOLD)
            canvas.centre(area, 0, self._notice, Ink.DARK, bold=True)
        home, choices = stage.shrink((0, 1, 0, 1)).split_vertical(max(26, stage.width // 3))
        tiles = (
            (
                "play",
                f"{words.PLAY}: {places.LEVEL.format(level=visit.player.level)}",
                lambda: app.play(visit, LevelPlay()),
            ),
            ("smart", places.SMART, lambda: app.play(visit, Smart())),
            ("map", words.LEVELS, lambda: app.open(LevelScreen(visit))),
            ("practice", places.PRACTICE, lambda: app.open(PracticeScreen(visit))),
            ("facts", fact_map.TITLE, lambda: app.open(FactMapScreen(visit))),
            ("stats", words.STATS, lambda: app.open(StatsScreen(visit))),
        )
        upper, lower = choices.split_horizontal(choices.height * 3 // 5)
        for tile, place in zip(tiles, grid(upper, 2, 1) + grid(lower, 4, 1), strict=True):
            draw_icon_tile(canvas, place, *tile)
        self._paint_home(canvas, home)

    def shortcuts(self) -> list[Shortcut]:
        app, visit = self.game_app, self._visit
        return [
            Shortcut("h", words.HELP, lambda: app.open(HelpScreen(visit.settings))),
            Shortcut("c", words.CREDITS, lambda: app.open(CreditsScreen())),
            Shortcut("n", words.SWITCH, app.switch_player),
            Shortcut("q", words.QUIT, app.ask_to_leave),
            Shortcut("l", "", lambda: app.open(LevelScreen(visit))),
            Shortcut("f", "", lambda: app.open(FactMapScreen(visit))),
            Shortcut("p", "", lambda: app.open(PracticeScreen(visit))),
            Shortcut("s", "", lambda: app.open(StatsScreen(visit))),
        ]

    def _paint_home(self, canvas: Canvas, area: Region) -> None:
        player = self._visit.player
        pet_rows = 6 * min(area.width // 12, (area.height - 9) // 6)
        home = centred(area, area.width, pet_rows + 9)
        canvas.centre(home, 1, words.HELLO.format(name=player.name), Ink.GOLD, bold=True)
        draw_pet(canvas, band(home, 2, pet_rows), player.look, Mood.HAPPY)
        earnings = money(player.earnings_cents, self._visit.settings)
        canvas.centre(home, pet_rows + 3, f"{stats.EARNINGS} {earnings}", bold=True)
        not_me = partial(self.game_app.switch_player, login.SAME_NAME.format(name=player.name))
        draw_button(canvas, centred(band(home, -3, 3), 16, 3), words.NOT_ME, not_me, "not me")
