"""Where a child says who they are."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from mathgame_tui.engine.pets import Look
from mathgame_tui.engine.settings import Settings
from mathgame_tui.play.clock import Clock
from mathgame_tui.play.visit import Visit
from mathgame_tui.store.errors import NameTakenError
from mathgame_tui.store.players import Entry, Players, named


@dataclass(frozen=True)
class Start:
    """Questions that the command line has already answered."""

    name: str | None = None
    level: int | None = None


@dataclass(frozen=True)
class Lobby:
    players: Players
    settings: Settings = field(default_factory=Settings)
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=Random)

    def entries(self) -> list[Entry]:
        return self.players.entries()

    def enter(self, entry: Entry) -> Visit:
        return Visit(entry.file, self.settings, self.clock, self.rng)

    def join(self, name: str, look: Look | None = None) -> Visit:
        return self.enter(self.players.create(name, look=look))

    def enter_or_join(self, name: str) -> Visit:
        """Log in with no questions, even if another terminal is making the same player at this moment."""
        if not (found := named(self.entries(), name)):
            with suppress(NameTakenError):
                return self.join(name)
            found = named(self.entries(), name)
        return self.enter(found[0])
