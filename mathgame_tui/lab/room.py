"""What all connections share."""

import asyncio
from itertools import count
from typing import Protocol

from mathgame_tui.lab.config import LabConfig
from mathgame_tui.lab.gate import Gate
from mathgame_tui.lab.spawner import Spawner


class Occupant(Protocol):
    def dismiss(self, farewell: str) -> None: ...
    def dismiss_if_idle(self) -> None: ...


class Room:
    def __init__(self, config: LabConfig) -> None:
        self.config = config
        self.gate = Gate(config)
        self.spawner = Spawner()
        self.numbers = count(1)
        self.closing = asyncio.Event()
        self.connections: set[str] = set()
        self.seats: dict[str, Occupant] = {}
        """By the label of the connection. A seat outlasts its connection for as long as the game takes to end."""

    @property
    def waiting(self) -> int:
        """How many connections are not playing."""
        return len(self.connections - self.seats.keys())
