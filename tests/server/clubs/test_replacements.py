"""A corrected hand and its correction lead to each other."""

from tests.engine.test_notation import TEXT


async def test_only_a_booking_that_replaced_a_hand_is_its_replacement(hall):
    mei = await hall.host()
    await mei.request("book", text=TEXT, add=True)
    await mei.request("book", text=TEXT.replace("2s", "3s"), replaces=1)
    await mei.request("void", seq=3, reason="Misdeal")
    await mei.request("book", text=TEXT.replace("2s", "5s"))
    first, correction, unrelated = [await mei.request("record", seq=seq) for seq in (1, 3, 5)]
    assert (first["replaced_by"], correction["replaced_by"]) == (3, None)
    assert correction["record"]["details"]["replaces"] == 1
    assert "replaces" not in unrelated["record"]["details"]
