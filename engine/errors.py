"""Errors that a person can act on."""


class TwinboardError(Exception):
    """A refusal with a stable `code` for programs and a plain sentence for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class NotationError(TwinboardError):
    """Text that cannot be read as cards or deals."""


class RulesError(TwinboardError):
    """A well-formed move or deal that the game does not allow."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's own text, short and free of control characters, to cite in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
