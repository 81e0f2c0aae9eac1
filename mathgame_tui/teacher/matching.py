"""Which stored player, if any, each pupil in a class list is."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mathgame_tui.engine.names import name_key
from mathgame_tui.engine.player import RosterLink
from mathgame_tui.store.codec import Card
from mathgame_tui.store.player_file import PlayerFile
from mathgame_tui.teacher.roster import Pupil


class Stored(NamedTuple):
    card: Card
    file: PlayerFile
    link: RosterLink | None
    """None for a player who did not come from a list."""


class Matches(NamedTuple):
    same: dict[Pupil, Stored]
    unclear: dict[Pupil, list[Stored]]


def digest(salt: str, name: str) -> str:
    return hashlib.sha256(f"{salt}:{name_key(name)}".encode()).hexdigest()[:32]


def match(pupils: Sequence[Pupil], stored: Iterable[Stored]) -> Matches:
    """The surest rules go first, and each sees only the pupils and players that are left."""
    near, ids = _candidates(pupils, stored), {pupil.id for pupil in pupils}

    def by_name(pupil: Pupil, other: Stored) -> bool:
        # If the stored id has gone from the list, this may be a second child of that name. If not, ids have shifted.
        is_other_id = bool(pupil.id and other.link and other.link.id and other.link.id not in ids)
        return _has_name(other, pupil.full_name) and _in_class(pupil, other) and not is_other_id

    rules: tuple[Callable[[Pupil, Stored], bool], ...] = (
        lambda pupil, other: _has_id(pupil, other) and _has_name(other, pupil.full_name),
        by_name,
        lambda pupil, other: _has_id(pupil, other) and (_in_class(pupil, other) or _has_first_name(pupil, other)),
        lambda pupil, other: (
            (bool(pupil.last) and name_key(other.card.name) == name_key(pupil.full_name) and _in_class(pupil, other))
            and not other.link
        ),
    )
    same: dict[Pupil, Stored] = {}
    for rule in rules:
        same |= one_to_one(_left(near, same, rule))
    return Matches(same, _left(near, same, _might_be))


def one_to_one(fits: dict[Pupil, list[Stored]]) -> dict[Pupil, Stored]:
    claims = defaultdict(list)
    for pupil, others in fits.items():
        for other in others:
            claims[other].append(pupil)
    return {pupil: others[0] for pupil, others in fits.items() if len(others) == len(claims[others[0]]) == 1}


def _left(
    near: dict[Pupil, list[Stored]], same: dict[Pupil, Stored], rule: Callable[[Pupil, Stored], bool]
) -> dict[Pupil, list[Stored]]:
    taken = {other.file.stem for other in same.values()}
    return {
        pupil: fits
        for pupil, others in near.items()
        if pupil not in same and (fits := [o for o in others if o.file.stem not in taken and rule(pupil, o)])
    }


def _candidates(pupils: Sequence[Pupil], stored: Iterable[Stored]) -> dict[Pupil, list[Stored]]:
    """Those who share an id, a digest or, if that is all there is to go on, a first name."""
    index, salts = defaultdict(list), set()
    for other in stored:
        first = _first_word(other.card.name)
        index["name", first].append(other)
        if other.link:
            salts.add(other.link.salt)
            index["id", other.link.id].append(other)
            index["digest", other.link.digest].append(other)
        else:
            index["unlisted", first].append(other)

    def near(pupil: Pupil) -> list[Stored]:
        digests = [("digest", digest(salt, name)) for salt in salts for name in (pupil.full_name, pupil.first)]
        keys = [
            *[("id", pupil.id)] * bool(pupil.id),
            *digests,
            ("unlisted" if pupil.last else "name", _first_word(pupil.first)),
        ]
        return list(dict.fromkeys(other for key in keys for other in index.get(key, ())))

    return {pupil: near(pupil) for pupil in pupils}


def _might_be(pupil: Pupil, other: Stored) -> bool:
    if not other.link:
        name, full_name = name_key(other.card.name).rstrip("."), name_key(pupil.full_name)
        is_alike = full_name.startswith(name) or name.startswith(f"{full_name} ")
        return is_alike and (_in_class(pupil, other) or not other.card.class_name)
    if _has_name(other, pupil.full_name):  # a first name alone says nothing of a child in another class
        is_other_child = bool(pupil.id and other.link.id) and not _in_class(pupil, other)
        return (bool(pupil.last) or _in_class(pupil, other)) and not is_other_child
    lacks_last_name = not pupil.last or _has_name(other, pupil.first)
    return lacks_last_name and _has_first_name(pupil, other) and _in_class(pupil, other)


def _has_id(pupil: Pupil, other: Stored) -> bool:
    return bool(other.link and pupil.id and other.link.id == pupil.id)


def _has_name(other: Stored, name: str) -> bool:
    return bool(other.link and other.link.digest == digest(other.link.salt, name))


def _has_first_name(pupil: Pupil, other: Stored) -> bool:
    return _first_word(other.link.name if other.link else other.card.name) == _first_word(pupil.first)


def _in_class(pupil: Pupil, other: Stored) -> bool:
    classes = (other.card.class_name, *([other.link.class_name] if other.link else []))
    is_unplaced = bool(other.link and not other.card.class_name)
    return not pupil.class_name or is_unplaced or name_key(pupil.class_name) in map(name_key, classes)


def _first_word(name: str) -> str:
    return name_key(name).partition(" ")[0]
