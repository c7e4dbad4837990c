"""From a file's bytes to its games."""

from twinboard.storage.spreadsheets.sheet import Answers, Sheet


def read_sheet(data: bytes, answers: Answers) -> Sheet:
    """Raises `SheetError` for a file that no answer would make readable."""
    raise NotImplementedError
