"""Who is here, and who is at the door."""

from __future__ import annotations

import asyncio
from itertools import count
from typing import TYPE_CHECKING

from mathgame_tui.lab.config import LabConfig
from mathgame_tui.lab.gate import Gate
from mathgame_tui.lab.spawner import Spawner

if TYPE_CHECKING:
    from mathgame_tui.lab.connection import Connection
    from mathgame_tui.lab.seat import Seat


class Room:
    def __init__(self, config: LabConfig) -> None:
        self.config = config
        self.gate = Gate(config)
        self.spawner = Spawner()
        self.numbers = count(1)
        self.connections: set[Connection] = set()
        self.waiting: set[Connection] = set()
        """The connections that are not playing yet."""
        self.seats: set[Seat] = set()
        self.closing = asyncio.Event()

    @property
    def is_closing(self) -> bool:
        return self.closing.is_set()

    def seat(self, seat: Seat, connection: Connection) -> None:
        self.seats.add(seat)
        self.waiting.discard(connection)

    def unseat(self, seat: Seat) -> None:
        self.seats.discard(seat)
