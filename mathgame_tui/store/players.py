"""All the players in a data folder."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mathgame_tui.engine.names import name_key, tidy_name
from mathgame_tui.engine.pets import Look, free_looks
from mathgame_tui.engine.player import Player
from mathgame_tui.store.codec import Card
from mathgame_tui.store.errors import NameTakenError, NoRoomError
from mathgame_tui.store.folder import DataFolder, disk_errors
from mathgame_tui.store.player_file import PlayerFile


class Entry(NamedTuple):
    card: Card
    file: PlayerFile


def named(entries: Iterable[Entry], name: str) -> list[Entry]:
    key = name_key(name)
    return [entry for entry in entries if name_key(entry.card.name) == key]


def in_class(entries: Iterable[Entry], class_name: str) -> list[Entry]:
    key = name_key(class_name)
    return [entry for entry in entries if name_key(entry.card.class_name) == key]


def classes(entries: Iterable[Entry]) -> list[str]:
    """The classes in order, and then "" if some players have none."""
    names = {name_key(name): name for name in sorted({entry.card.class_name for entry in entries})}
    return [
        names[key] for key in sorted(names, key=lambda key: (not key, re.sub(r"\d+", lambda n: n[0].zfill(9), key)))
    ]


@dataclass(frozen=True)
class Players:
    folder: DataFolder

    def files(self) -> list[PlayerFile]:
        with disk_errors(f"read {self.folder.root}"):
            try:
                with os.scandir(self.folder.root / "players") as found:
                    names = sorted(item.name for item in found if item.name.endswith(".json") and item.is_file())
            except FileNotFoundError:
                return []
        return [PlayerFile(self.folder, name.removesuffix(".json")) for name in names]

    def entries(self) -> list[Entry]:
        """Everyone, in order of name. A file that gives no name at all is passed over."""
        entries = (Entry(card, file) for file in self.files() if (card := file.card()))
        return sorted(entries, key=lambda entry: name_key(entry.card.name))

    def nameless(self) -> list[PlayerFile]:
        """The files that are too damaged to say whose they are."""
        return [file for file in self.files() if file.card() is None]

    def create(self, name: str, class_name: str = "", look: Look | None = None, limit: int | None = None) -> Entry:
        """Add a player, with the look asked for unless a classmate has just taken it."""
        with disk_errors(f"save a new player in {self.folder.root}"), self.folder.lock("names", wait=10):
            everyone = self.entries()
            classmates = in_class(everyone, class_name)
            if named(classmates, name):
                raise NameTakenError(f"There is already a player called {tidy_name(name)}.")
            if limit is not None and len(everyone) >= limit:
                raise NoRoomError(f"No new player was made, because --max-stored is {limit}.")
            free = free_looks(entry.card.look for entry in classmates)
            pet, colour, _ = min(free, key=lambda other: (other != look, look is not None and other.pet != look.pet))
            player = Player(
                id=os.urandom(8).hex(), name=tidy_name(name), class_name=tidy_name(class_name), pet=pet, colour=colour
            )
            file = PlayerFile(self.folder, player.id)
            file.create(player)
        return Entry(Card.of(player), file)
