"""A child's figures, with their labels."""

from datetime import date

from mathgame_tui.engine.levels import LEVELS
from mathgame_tui.engine.player import DayTotals, Player
from mathgame_tui.engine.settings import Settings
from mathgame_tui.words import places
from mathgame_tui.words.notation import money

LEVEL = "Level"
CORRECT = "Correct"
WRONG = "Wrong"
EARNINGS = "Earnings"
STREAK = "Streak"
ROUND = "Round"
BADGES = "Badges"
NO_BADGES = "none yet"


def totals(player: Player, settings: Settings, today: date) -> list[tuple[str, str]]:
    return [
        (LEVEL, str(player.level)),
        (CORRECT, str(player.correct)),
        (WRONG, str(player.wrong)),
        (EARNINGS, money(player.earnings_cents, settings)),
        ("Best streak", str(player.best_streak)),
        ("Right today", str(player.days.get(today, DayTotals()).correct)),
        ("Levels passed", f"{len(player.passed)} of {len(LEVELS)}"),
    ]


def summary(player: Player, settings: Settings, today: date) -> list[str]:
    """Everything on the stats page, as lines."""
    badges = ", ".join(map(places.world, player.worlds_finished)) or NO_BADGES
    rows = [*totals(player, settings, today), (BADGES, badges)]
    return [player.name, *(f"{label}: {value}" for label, value in rows)]
