from twinboard.engine.errors import TwinboardError


class StorageError(TwinboardError):
    """The data folder cannot be opened, read or written."""
