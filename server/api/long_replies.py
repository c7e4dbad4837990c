"""Parts of a reply that are encoded in turns. Encoding megabytes at once would hold the loop, even from a thread.

Each gives JSON that stands in for a field's value: the encoder copies it as it is.
"""

from collections.abc import AsyncIterable, Iterable, Sequence
from typing import TypeVar, cast

from msgspec import Raw

from twinboard.server.net.peer import encode
from twinboard.storage.turns import Turns

Item = TypeVar("Item")
_CHARACTERS_A_ROW = 200
_CHARACTERS_A_PIECE = 100_000
# Encoding a row is much quicker than making one.
_BYTES_A_ROW = 60


async def encoded_batches(batches: AsyncIterable[Sequence[Item]]) -> list[Item]:
    """One list of all the items. The batches must come in turns."""
    text = bytearray()
    async for batch in batches:
        if batch:
            text += b"," + encode(batch)[1:-1]
    text[:1] = b"["
    text += b"]"
    return cast(list[Item], Raw(text))


async def encoded_items(items: Iterable[Item]) -> list[Item]:
    """For a list whose items are large."""
    encoded, turns = [], Turns()
    for item in items:
        encoded.append(Raw(text := encode(item)))
        await turns.count(len(text) // _BYTES_A_ROW)
    return cast(list[Item], encoded)


async def encoded_text(text: str) -> str:
    quoted, turns = bytearray(b'"'), Turns()
    for start in range(0, len(text), _CHARACTERS_A_PIECE):
        piece = text[start : start + _CHARACTERS_A_PIECE]
        quoted += encode(piece)[1:-1]
        await turns.count(len(piece) // _CHARACTERS_A_ROW)
    quoted += b'"'
    return cast(str, Raw(quoted))
