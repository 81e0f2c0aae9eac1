"""Time, as the engine is told it."""

from datetime import date
from typing import NamedTuple


class Moment(NamedTuple):
    timestamp: int
    """Seconds since 1970, for the record."""
    day: date
    """The child's local day."""
    tick: float
    """A monotonic reading in seconds, for measuring how long something took."""
