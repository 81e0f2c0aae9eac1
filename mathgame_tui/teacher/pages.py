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
from mathgame_tui.engine.facts import Operation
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
    environment.globals |= {"settings": settings, "wording": wording, "class_map": class_map}
    environment.globals |= {"places": places, "marks": fact_map.MARKS}
    environment.filters |= {
        "money": partial(notation.money, settings=settings),
        "sign": partial(notation.sign, settings=settings),
        "child_map": partial(_child_map, settings=settings),
        "class_map": partial(_class_map, settings=settings),
        "pet": _pet,
        "icon": lambda name: _svg(icon(name), INKS),
    }
    return environment.get_template(template).render(values).encode()


def _child_map(child: Profile, operation: Operation, settings: Settings) -> Markup:
    cells = [f"<td class=m{state}>{mark}" for state, mark in enumerate(fact_map.MARKS)]
    return _map([cells[state] for state in child.maps[operation]], operation, settings)


def _class_map(children: Sequence[Profile], operation: Operation, settings: Settings) -> Markup:
    cells = [f"<td class=h{heat}>{mark}" for mark, heat in class_map.class_map(children, operation)]
    return _map(cells, operation, settings)


def _map(cells: Sequence[str], operation: Operation, settings: Settings) -> Markup:
    """A school has half a million squares, which is too many for a template's loop. No user's text is in them."""
    sign, head = notation.sign(operation, settings), "".join(f"<th>{column}" for column in grids.columns(operation))
    rows = "".join(f"<tr><th>{sign}{number}{''.join(row)}" for number, row in class_map.in_rows(cells, operation))
    return Markup(f"<table class=map><caption>{places.operation(operation)}</caption><tr><th>{head}{rows}</table>")


@lru_cache(maxsize=256)
def _pet(look: Look) -> Markup:
    return _svg(*pet_art(look, Mood.HAPPY))


def _svg(sprite: Sprite, inks: Mapping[str, Ink]) -> Markup:
    paths = []
    for letter, ink in inks.items():
        pixels = [(x, y) for y, row in enumerate(sprite) for x, pixel in enumerate(row) if pixel == letter]
        if outline := "".join(f"M{x} {y}h1v1h-1z" for x, y in pixels):
            colour = Color.from_ansi(THEMES["night"][ink].palette).get_truecolor().hex
            paths.append(f'<path fill="{colour}" d="{outline}"/>')
    return Markup(
        f'<svg class="art" viewBox="0 0 {len(sprite[0])} {len(sprite)}" aria-hidden="true">{"".join(paths)}</svg>'
    )
