from twinboard.engine.errors import TwinboardError


class RefusedError(TwinboardError):
    """A request that the server turned down. Nothing changed."""
