from twinboard.engine.errors import TwinboardError


class StorageError(TwinboardError):
    """The data folder or database cannot be opened, read or written."""


class ClubElsewhereError(StorageError):
    """Another server on the same database has the club."""

    def __init__(self) -> None:
        super().__init__("club_elsewhere", "Another server has this club. Connect again.")
