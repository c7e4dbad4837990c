/** @import { SavedDeal } from "../../../client_web/screens/desk/library/hand.js" */
import { asRefusal } from "../../../client_web/net/refusal.js";
import { tagsIn } from "../../../client_web/screens/desk/library/entry.js";
import { entriesInFile, fileText, textOfFile } from "../../../client_web/screens/desk/library/file.js";
import { Library } from "../../../client_web/screens/desk/library/library.js";
import { search, termsIn } from "../../../client_web/screens/desk/library/search.js";
import { idOf } from "../../../client_web/screens/desk/library/storage.js";
import { expectEqual, test } from "./harness.js";

// People keep their exports, so this file is never edited. A later format gets a sample of its own.
const SAMPLE = await (await fetch(new URL("library-format-1.json", import.meta.url))).text();
const ENTRIES = entriesInFile(SAMPLE);
const [PLAYED, POSITION, SEVEN_CARDS] = ENTRIES;
const DEAL = /** @type {SavedDeal} */ (PLAYED.hand);

function emptyLibrary() {
  localStorage.clear();
  return new Library();
}

/** @param {BlobPart} content */
async function read(content) {
  try {
    return entriesInFile(await textOfFile(new Blob([content])));
  } catch (error) {
    return asRefusal(error).message;
  }
}

function fillStorage() {
  for (let size = 2 ** 22; size > 1000; size >>= 1) {
    try {
      localStorage.setItem(`filler-${size}`, " ".repeat(size));
    } catch {
      // A smaller piece may fit.
    }
  }
}

test("the first format is read, stored and written again unchanged", () => {
  expectEqual(emptyLibrary().merge(ENTRIES), { added: 3, changed: 0, same: 0 });
  expectEqual(fileText(new Library().entries), SAMPLE.replaceAll("\r", ""));
  expectEqual(
    ENTRIES.map(({ hand }) => idOf(hand)),
    ["acbee2f149664720eb03", "bb20d2d021469d0c5e67", "83e0bab47fa0d19da5aa"],
  );
});

test("a deal is told from others with the same cards, but not by its names or the player's set", () => {
  const library = emptyLibrary();
  const others = [{ boards: DEAL.boards.toReversed() }, { options: {} }, { dead: [] }, { button: 0 }];
  for (const change of [{}, ...others]) library.save({ ...DEAL, ...change });
  library.remove({ ...DEAL, set: null, opponents: [{ ...DEAL.opponents[0], name: "" }] });
  expectEqual([new Library().entries.length, library.find(DEAL)], [4, undefined]);
});

test("the first release's hands are listed, edited and removed", () => {
  const library = emptyLibrary();
  const position = "position" in POSITION.hand && POSITION.hand.position;
  const items = [
    { game: "taiwanese-jokers", cards: "X1 As Th 7c 5d 4d 3s" },
    { game: "pineapple", cards: position },
    null,
  ];
  localStorage.setItem("twinboard:library", JSON.stringify(items));
  expectEqual(library.entries, [SEVEN_CARDS, { ...SEVEN_CARDS, hand: POSITION.hand }]);
  library.edit(SEVEN_CARDS, { note: "Old", tags: [] });
  library.remove(POSITION.hand);
  expectEqual(new Library().entries, [{ ...SEVEN_CARDS, note: "Old" }]);
});

test("two tabs keep each other's hands, notes and tags", () => {
  const [first, second] = [emptyLibrary(), new Library()];
  first.merge([POSITION]);
  expectEqual(second.entries, [POSITION]);
  first.save(DEAL);
  first.edit(POSITION, { note: "First", tags: ["a"] });
  second.edit(POSITION, { note: "Second", tags: ["週五", "b"] });
  const [deal, { note, tags }] = new Library().entries;
  expectEqual([deal.hand, note, tags], [DEAL, "First\n\nSecond", ["b", "a"]]);
});

test("a removed hand comes back as it was", () => {
  const library = emptyLibrary();
  library.merge(ENTRIES);
  for (const { hand } of ENTRIES) library.remove(hand);
  while (library.lastRemoved) library.save(library.lastRemoved.hand);
  expectEqual(new Library().entries, ENTRIES);
});

test("a full storage refuses a whole import, and holds a starred hand until there is room", () => {
  const library = emptyLibrary();
  library.merge([POSITION]);
  fillStorage();
  expectEqual(library.merge([{ ...POSITION, note: "More" }, SEVEN_CARDS]), null);
  expectEqual([library.save(DEAL), library.unstoredCount, library.entries.length], [false, 1, 2]);
  expectEqual(new Library().entries, [POSITION]);
  localStorage.removeItem(`filler-${2 ** 22}`);
  library.save(SEVEN_CARDS.hand);
  expectEqual([library.unstoredCount, new Library().entries.length], [0, 3]);
});

test("a blocked storage leaves the library working until the page closes", () => {
  const library = emptyLibrary();
  const working = Object.getOwnPropertyDescriptor(window, "localStorage") ?? {};
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("", "SecurityError");
    },
  });
  try {
    expectEqual([library.edit(PLAYED, PLAYED), library.merge(ENTRIES), library.entries], [false, null, [PLAYED]]);
    library.remove(DEAL);
    expectEqual([library.entries, library.unstoredCount], [[], 0]);
  } finally {
    Object.defineProperty(window, "localStorage", working);
  }
});

test("an import keeps both notes, and a repeat adds nothing", () => {
  const library = emptyLibrary();
  library.merge([{ ...PLAYED, note: "Mine", tags: ["Flush Draw"], hand: { ...DEAL, set: null } }, POSITION]);
  expectEqual(library.merge(ENTRIES), { added: 1, changed: 1, same: 1 });
  expectEqual(library.merge(ENTRIES), { added: 0, changed: 0, same: 3 });
  expectEqual(library.find(DEAL), { ...PLAYED, note: `Mine\n\n${PLAYED.note}`, tags: ["Flush Draw", "週五"] });
});

test("a file is read as editors and Windows save it", async () => {
  const reformatted = `\ufeff${JSON.stringify(JSON.parse(SAMPLE), null, "\t").replaceAll("\n", "\r\n")}`;
  const littleEndian = new Uint8Array(Uint16Array.from(reformatted, (letter) => letter.charCodeAt(0)).buffer);
  const bigEndian = littleEndian.map((_, index) => littleEndian[index ^ 1]);
  for (const content of [reformatted, littleEndian, bigEndian]) expectEqual(await read(content), ENTRIES);
});

test("a file that cannot be read is refused with its cause", async () => {
  /** @type {[BlobPart, string][]} */
  const cases = [
    [" \n", "is empty"],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), "cannot be read as text"],
    [new Uint8Array(21 * 2 ** 20), "over 20 MB"],
    ['{"seq": 1}\n{"seq": 2}', "neither an exported library"],
    [SAMPLE.slice(0, 500), "cut short"],
    [SAMPLE.replace('"format": 1', '"format": 2'), "newer Twinboard wrote the file, in format 2"],
    [SAMPLE.replace('"5s"', '"5z"'), "Hand 1 in the file is damaged, in its field “dead”"],
    [SAMPLE.replace('"5s"', '"Ah"'), "field “cards”"],
    [SAMPLE.replace('"It was close"', "{}"), "Hand 2 in the file is damaged, in its field “note”"],
    [SAMPLE.replace('"taiwanese"', '"../t"'), "field “game”"],
  ];
  for (const [content, cause] of cases) {
    const message = String(await read(content));
    expectEqual(message.includes(cause) ? cause : message, cause);
  }
});

test("a search finds words and cards, with the player's own cards first", () => {
  /** @type {(query: string, tag?: string) => number[]} */
  const found = (query, tag = "") => search(ENTRIES, termsIn(query), tag).map((entry) => ENTRIES.indexOf(entry));
  for (const query of ["Ah", "a♥️", "♥A", "紅心A", "ＡＨ", "AhKh", "週五"]) expectEqual(found(query), [0, 1]);
  expectEqual([found("As"), found("10h"), found("ben 頭墩"), found("with jokers")], [[2, 0], [2, 0], [0], [2]]);
  expectEqual([found("", "FLUSH DRAW"), found("close", "週五"), found("(")], [[0], [1], []]);
  expectEqual([found("99"), found("QQq"), found("a10"), found("999"), found("88")], [[0, 1], [1], [2], [], []]);
});

test("tags are split at any comma, and kept once", () => {
  expectEqual(tagsIn(" big  pair，週五、Big Pair,, #hard"), ["big pair", "週五", "hard"]);
});
