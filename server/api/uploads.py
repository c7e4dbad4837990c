"""Files that hosts are sending, a piece at a time. They are kept only in memory."""

from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.storage.spreadsheets.sheet import LARGEST_FILE

_Sender = tuple[str, str]


class _Upload:
    def __init__(self, file: str, size: int) -> None:
        self.file = file
        self.size = size
        self.data = bytearray()


class Uploads:
    """One file for each club and player. Past the server's limit, the ones that have waited longest are dropped."""

    def __init__(self) -> None:
        self._by_sender: dict[_Sender, _Upload] = {}

    def add(self, sender: _Sender, file: str, size: int, offset: int, piece: bytes) -> int:
        """Returns how much of the file is here. A piece that is sent twice is harmless."""
        if max(size, offset + len(piece)) > LARGEST_FILE:
            most = LARGEST_FILE // 2**20
            raise RefusedError("bad_import", f"A file can have at most {most} MiB.", why="large", most=most)
        upload = self._by_sender.get(sender)
        if offset == 0:
            upload = _Upload(file, size)
        if not upload or upload.file != file or offset > len(upload.data):
            raise _not_here()
        upload.data[offset : offset + len(piece)] = piece
        self._by_sender.pop(sender, None)
        self._by_sender[sender] = upload
        while (
            len(self._by_sender) > limits.UPLOADS
            or sum(len(each.data) for each in self._by_sender.values()) > limits.UPLOADED_BYTES
        ):
            del self._by_sender[next(iter(self._by_sender))]
        return len(upload.data)

    def whole(self, sender: _Sender, file: str) -> bytes:
        upload = self._by_sender.get(sender)
        if not upload or upload.file != file or len(upload.data) != upload.size:
            raise _not_here()
        return bytes(upload.data)


def _not_here() -> RefusedError:
    return RefusedError("unknown_upload", "The server does not have all of that file. Send it again.")
