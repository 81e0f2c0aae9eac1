"""One SSH connection: logging in, and its one session. The base class refuses every kind of forwarding."""

import asyncio
import logging

import asyncssh

from mathgame_tui.lab.config import LOGIN_SECONDS
from mathgame_tui.lab.room import Room
from mathgame_tui.lab.seat import Seat
from mathgame_tui.words import lab as words

log = logging.getLogger(__name__)

PASSWORD_TRIES = 3
LINGER_SECONDS = 2.0


class Connection(asyncssh.SSHServer):
    def __init__(self, room: Room) -> None:
        self.room = room
        self.user = ""
        self._tries = 0
        self._has_session = False
        self._is_over_limit = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        # The user name stays out of the log, since children type their own.
        self.label = f"#{next(self.room.numbers)} from {(conn.get_extra_info('peername') or '?')[0]}"
        loop, crowd = asyncio.get_running_loop(), len(self.room.waiting) / self.room.config.max_waiting
        self.room.connections.add(self)
        self.room.waiting.add(self)
        # A refusal can be read only after the key exchange. Past twice the limit, that too is more than we can spare.
        self._is_over_limit = crowd >= 1
        patience = 0 if crowd >= 2 else 5 if self._is_over_limit else LOGIN_SECONDS
        self._deadline = loop.call_later(patience, self._drop_if_waiting)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self.room.connections.discard(self)
        self.room.waiting.discard(self)

    def begin_auth(self, username: str) -> bool:
        self.user = username
        if self._is_over_limit:
            log.warning("%s was turned away: too many are logging in", self.label)
            self._ssh.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, words.BUSY)
        return self._is_over_limit or self.room.gate.needs_secret

    def password_auth_supported(self) -> bool:
        return self.room.gate.has_password

    def kbdint_auth_supported(self) -> bool:
        return False

    async def validate_password(self, username: str, password: str) -> bool:
        self._tries += 1
        if self._tries <= PASSWORD_TRIES and await self.room.gate.admits(password):
            return True
        log.warning("%s gave a wrong password", self.label)
        if self._tries >= PASSWORD_TRIES:
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, words.WRONG_PASSWORD)
        return False

    def session_requested(self) -> Seat | bool:
        is_first, self._has_session = not self._has_session, True
        return is_first and Seat(self)

    def close_soon(self) -> None:
        """A client hangs up by itself once its session is over. One that does not is cut off."""
        self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._ssh.abort)

    def _drop_if_waiting(self) -> None:
        if self in self.room.waiting:
            self._ssh.abort()
