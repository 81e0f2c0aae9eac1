"""What can go wrong with stored data. Each message is one sentence for an adult."""


class StoreError(Exception):
    pass


class DiskError(StoreError):
    """The disk is full, permission is missing or a lock is stuck. Trying again may work."""


class DamagedFileError(StoreError):
    pass


class NewerFormatError(StoreError):
    pass


class PlayerGoneError(StoreError):
    pass


class NameTakenError(StoreError):
    pass


class NoRoomError(StoreError):
    """No more players may be made."""


class ArchivedError(StoreError):
    pass


class BadFileError(StoreError):
    """A file that an adult supplied cannot be used as it is."""
