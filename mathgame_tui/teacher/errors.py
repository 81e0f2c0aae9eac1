"""A request that cannot be carried out."""

from mathgame_tui.store.errors import StoreError


class RequestError(StoreError):
    """The message is one sentence for an adult, and says what to do instead."""
