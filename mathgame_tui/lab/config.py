"""How the server is set up, and its limits."""

from dataclasses import dataclass
from pathlib import Path

from mathgame_tui.store.folder import LOCK_WAIT_SECONDS, DataFolder

MAX_COLUMNS, MAX_ROWS = 500, 200
LOGIN_SECONDS = 120
GRACE_SECONDS = LOCK_WAIT_SECONDS + 1
"""How long a game has to end when asked. It may be waiting for a lock."""
KEEPALIVE_SECONDS, KEEPALIVES_MISSED = 20, 3


class LabError(Exception):
    """Why the server cannot start, in one sentence."""


@dataclass(frozen=True)
class LabConfig:
    folder: DataFolder
    host: str
    port: int
    password_file: Path | None
    authorized_keys: Path | None
    is_open: bool
    max_players: int
    max_waiting: int
    max_stored: int
    idle_minutes: float
