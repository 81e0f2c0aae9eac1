"""Reports, worksheets and login cards as web pages. Each is one file that fetches nothing."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache, partial
from itertools import count, groupby
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from rich.color import Color

from mathgame_tui.engine import grids
from mathgame_tui.engine.passwords import PICTURES
from mathgame_tui.engine.pets import Look
from mathgame_tui.engine.player import Player
from mathgame_tui.engine.settings import Settings
from mathgame_tui.store.folder import disk_errors
from mathgame_tui.teacher import class_map, wording
from mathgame_tui.teacher.groups import groups
from mathgame_tui.teacher.profile import Profile
from mathgame_tui.teacher.worksheets import Worksheet
from mathgame_tui.ui.art.icons import icon
from mathgame_tui.ui.art.pets import Mood, pet_art
from mathgame_tui.ui.art.sheet import INKS
from mathgame_tui.ui.canvas import Sprite
from mathgame_tui.ui.inks import Ink
from mathgame_tui.ui.themes import THEMES
from mathgame_tui.words import fact_map, notation, places


def report(children: Sequence[Profile], faults: Sequence[str], settings: Settings, today: date) -> bytes:
    rooms = [(name, list(members)) for name, members in groupby(children, key=lambda child: child.class_name)]
    return _render("report.html", settings, rooms=rooms, faults=faults, today=today, groups=groups)


def worksheets(sheets: Sequence[Worksheet], settings: Settings) -> bytes:
    return _render("worksheets.html", settings, sheets=sheets)


def cards(players: Sequence[Player], how_to_start: str, settings: Settings) -> bytes:
    return _render("cards.html", settings, players=players, how_to_start=how_to_start, pictures=PICTURES)


def save_as_new(page: bytes, stem: str) -> Path:
    """In the current folder, under a name that overwrites nothing."""
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.html").absolute() for number in count(1))
    with disk_errors("save the page in the current folder"):
        path = next(path for path in paths if not path.exists())
        with path.open("xb") as file:
            file.write(page)
    return path


def _render(template: str, settings: Settings, **values: object) -> bytes:
    environment = Environment(
        loader=PackageLoader("mathgame_tui.teacher"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"settings": settings, "wording": wording, "class_map": class_map, "grids": grids}
    environment.globals |= {"places": places, "marks": fact_map.MARKS, "squares": _squares}
    environment.filters |= {
        "money": partial(notation.money, settings=settings),
        "sign": partial(notation.sign, settings=settings),
        "pet": _pet,
        "icon": lambda name: _svg(icon(name), INKS),
    }
    return environment.get_template(template).render(values).encode()


def _squares(states: bytes) -> Markup:
    """A row of a child's map. A school has half a million squares, which is too many for a template's loop."""
    cells = [f"<td class=m{state}>{mark}" for state, mark in enumerate(fact_map.MARKS)]
    return Markup("".join([cells[state] for state in states]))


@lru_cache(maxsize=256)
def _pet(look: Look) -> Markup:
    return _svg(*pet_art(look, Mood.HAPPY))


def _svg(sprite: Sprite, inks: Mapping[str, Ink]) -> Markup:
    paths = []
    for letter, ink in inks.items():
        places = [(x, y) for y, row in enumerate(sprite) for x, pixel in enumerate(row) if pixel == letter]
        if outline := "".join(f"M{x} {y}h1v1h-1z" for x, y in places):
            colour = Color.from_ansi(THEMES["night"][ink].palette).get_truecolor().hex
            paths.append(f'<path fill="{colour}" d="{outline}"/>')
    return Markup(
        f'<svg class="art" viewBox="0 0 {len(sprite[0])} {len(sprite)}" aria-hidden="true">{"".join(paths)}</svg>'
    )
