"""Checks that every screen must pass."""

from axe_playwright_python.async_playwright import Axe

SIZES = [(360, 640), (390, 844), (844, 390), (1280, 800)]
LONG_NAMES = [
    "W" * 40,
    "Bartholomew Featherstonehaugh III",
    "陳美玲和她的好朋友們一起玩",
    "ليلى عبد الرحمن",
    "🎉" * 20,
    "Raj",
]

_LAYOUT_FAULTS = """() => {
  const faults = [], root = document.documentElement;
  const label = (e) => `${e.className} ${e.textContent.slice(0, 12)}`;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (!document.querySelector(".stage")) return faults;
  if (root.scrollHeight > innerHeight) faults.push("scrolls down");
  const parts = [...document.querySelectorAll(
    ".plate, .seat-cards, .board, .row, .tray, .hint, .tile, .five, .why, .race, .panel .actions, .bar > *"
  )].map((e) => [e, e.getBoundingClientRect()]).filter(([, box]) => box.width && box.height);
  for (const [index, [a, box]] of parts.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      faults.push(`${label(a)} is off screen`);
    }
    for (const [b, other] of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 1 && !a.contains(b)) faults.push(`${label(a)} overlaps ${label(b)}`);
    }
  }
  return faults;
}"""


async def check_layout(phone):
    """Nothing overflows or overlaps at any size."""
    size = phone.viewport_size
    for each in SIZES:
        await phone.resize(each)
        await phone.evaluate("new Promise(requestAnimationFrame)")
        assert (each, await phone.evaluate(_LAYOUT_FAULTS)) == (each, [])
    await phone.set_viewport_size(size)


async def check_access(phone):
    """Axe finds nothing serious or critical."""
    # Axe would fetch each imported style sheet again, from the wrong folder.
    options = {"resultTypes": ["violations"], "preload": False}
    violations = (await Axe().run(phone.page, options=options)).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [
        (each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious
    ] == []


async def check(phone):
    await check_layout(phone)
    await check_access(phone)


async def long_named_party(hall, size=6, **table_options):
    party = await hall.party(size, **table_options)
    for player, name in zip(party.players, LONG_NAMES, strict=False):
        await player.request("rename", name=name)
    return party
