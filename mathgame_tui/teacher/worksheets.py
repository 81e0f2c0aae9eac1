"""Choosing the problems for a sheet of paper."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from mathgame_tui.engine.activities import Focus, OneLevel, practice_pool
from mathgame_tui.engine.assignments import Work
from mathgame_tui.engine.facts import Fact, Problem
from mathgame_tui.engine.grids import row_facts
from mathgame_tui.engine.lessons import lesson_for
from mathgame_tui.engine.levels import level_pool
from mathgame_tui.engine.pool import Pool, trivial_allowed
from mathgame_tui.engine.settings import Settings
from mathgame_tui.teacher.profile import Profile
from mathgame_tui.words import tasks, teaching
from mathgame_tui.words.notation import puzzle

PROBLEMS, MOST_PROBLEMS = 24, 45
OWN_FACTS = 8
TIPS = 3


class Worksheet(NamedTuple):
    child: Profile | None
    title: str
    tips: list[tuple[str, str]]
    problems: list[Problem]


def worksheet(
    child: Profile | None, work: Work | None, count: int, settings: Settings, rng: Random, title: str = ""
) -> Worksheet:
    """With no work given, a child's own weak facts; or their level, if they have none."""
    if work is None and child:
        work = Focus(tuple(child.weak[:OWN_FACTS])) if child.weak else OneLevel(child.level)
    if isinstance(work, Focus):
        # A group shares its facts, and each member starts with those that are their own.
        facts = sorted(work.facts, key=lambda fact: not child or fact not in child.weak)
        known = child.known(facts[0].operation) if child else []
        lessons = ((fact, lesson_for(Problem(fact), known.__contains__)) for fact in facts[:TIPS])
        tips = [(puzzle(Problem(fact), settings), teaching.hint(lesson, settings)) for fact, lesson in lessons]
        return Worksheet(child, title or tasks.OWN_FACTS, tips, _around(facts, known, count, rng))
    assert work
    pool = level_pool(work.level) if isinstance(work, OneLevel) else practice_pool(work)
    return Worksheet(child, title or tasks.describe(work, settings), [], _drawn(pool, count, rng))


def _drawn(pool: Pool, count: int, rng: Random) -> list[Problem]:
    """With as few repeats as the pool allows."""
    problems: list[Problem] = []
    for _ in range(count):
        problems.append(min(pool.candidates(problems, rng, 200), key=problems.count))
    return problems


def _around(facts: Sequence[Fact], known: Sequence[Fact], count: int, rng: Random) -> list[Problem]:
    """The facts in turn, each at most four times, spread among their turn-arounds and facts that the child knows."""
    operation = facts[0].operation
    kin = [other for fact in facts for other in fact.family if other.operation is fact.operation]
    easy = [fact for fact in rng.sample(known, len(known)) if not fact.is_trivial]
    nearby = [other for fact in facts for other in _neighbours(fact) if other.operation is operation]
    fillers = cycle([fact for fact in dict.fromkeys((*kin, *easy, *nearby)) if fact not in facts] or facts)
    wanted = min(4 * len(facts), -(-2 * count // 3))
    places, chosen = {place * count // wanted for place in range(wanted)}, cycle(facts)
    problems: list[Problem] = []
    for place in range(count):
        source = chosen if place in places and not (len(facts) == 1 and place - 1 in places) else fillers
        options = (f for f in islice(source, 30) if source is chosen or not f.is_trivial or trivial_allowed(problems))
        problems.append(Problem(next(options, facts[0])))
    return problems


def _neighbours(fact: Fact) -> list[Fact]:
    """The rest of its row of the fact map, nearest first."""
    row, column = fact.parts
    return sorted(row_facts(fact.operation, row), key=lambda other: abs(other.parts[1] - column))
