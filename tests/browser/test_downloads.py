import pytest

_NOTE_THE_TYPE = """() => {
  const makeUrl = URL.createObjectURL;
  URL.createObjectURL = (file) => { window.offeredType = file.type; return makeUrl(file); };
}"""


@pytest.mark.parametrize(
    ("path", "ending", "media_type"),
    [
        (["Tools", "Export for a spreadsheet"], ".csv", "text/csv"),
        (["Tools", "Export for checking"], ".jsonl", "application/x-ndjson"),
        (["Tools", "Fairness", "Save my receipts"], "-receipts.json", "application/json"),
    ],
)
async def test_a_download_has_a_name_and_a_type_and_claims_no_success(phones, hall, path, ending, media_type):
    party = await hall.party(2)
    phone = await phones.at(party)
    await party.play()
    await phone.net()
    await phone.evaluate(_NOTE_THE_TYPE)
    async with phone.expect_download() as download:
        await phone.tap("Menu", "Ledger", *path)
    name = (await download.value).suggested_filename
    assert (name.startswith("twinboard-"), name.endswith(ending)) == (True, True)
    assert await phone.evaluate("offeredType") == media_type
    await phone.sees(f"Look for {name} in your downloads. If it is not there")
