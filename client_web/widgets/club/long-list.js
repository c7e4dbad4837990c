// A list with a line for each of a large club's players, shown a page at a time. A small club's is shown whole.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "./club.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { iconButton } from "../ui/controls.js";
import { fieldValue } from "../ui/forms.js";
import { quiet } from "../ui/page.js";

export const MOST_SHOWN_WHOLE = 40;
const LINES_A_PAGE = 20;
const ACCENTS = /[\u0300-\u036f]/g;

/** @typedef {{offset: number, search: string}} Place */

/** @type {Map<string, Place>} By address and name, so that Back finds a list as it was left. */
const places = new Map();

/**
 * @template {{player: string}} Line
 * @param {Club} club
 * @param {string} name Tells it from the screen's other lists.
 * @param {Line[]} lines
 * @param {(shown: Line[]) => Child} draw
 * @param {(line: Line) => string[]} [playersOf] For lines that are about more than their `player`.
 * @returns {Child}
 */
export function longList(club, name, lines, draw, playersOf = (line) => [line.player]) {
  if (lines.length <= MOST_SHOWN_WHOLE) return draw(lines);
  const key = `${location.hash} ${name}`;
  const place = places.get(key) ?? { offset: 0, search: "" };
  places.set(key, place);
  const search = folded(place.search);
  const found = lines.filter((line) => playersOf(line).some((player) => folded(club.nameOf(player)).includes(search)));
  if (place.offset >= found.length) place.offset = 0;
  const page = found.slice(place.offset, place.offset + LINES_A_PAGE);
  const me = club.personOf(club.me);
  const mine = found.filter((line) => playersOf(line).includes(me)).slice(0, LINES_A_PAGE);
  const shown = found.filter((line) => page.includes(line) || mine.includes(line));
  const isOwnLine = mine.length === 1 && playersOf(mine[0]).length === 1;
  const pinnedNote = isOwnLine
    ? t("long_list.your_place", { place: lines.indexOf(mine[0]) + 1 })
    : t("long_list.with_you");
  return [
    controls(place, page.length, found.length),
    shown.length > 0 ? draw(shown) : quiet(t("long_list.nobody")),
    shown.length > page.length && h("small", {}, pinnedNote),
  ];
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replaceAll(ACCENTS, "").trim().toLowerCase();
}

/**
 * They go above the list, so that they stay where they are as it changes.
 * @param {Place} place
 * @param {number} onPage
 * @param {number} total
 */
function controls(place, onPage, total) {
  /** @param {Partial<Place>} changes */
  const go = (changes) => {
    Object.assign(place, changes);
    redraw();
  };
  const { offset, search } = place;
  const last = offset + onPage;
  return h(
    "div.list-controls",
    {},
    h(
      "div.field",
      {},
      h("input", {
        type: "search",
        value: search,
        placeholder: t("long_list.find"),
        "aria-label": t("long_list.find"),
        oninput: (event) => go({ search: fieldValue(event), offset: 0 }),
      }),
    ),
    total > LINES_A_PAGE &&
      h(
        "div.list-pager",
        {},
        iconButton("back", t("long_list.previous"), () => go({ offset: offset - LINES_A_PAGE }), {
          disabled: offset === 0,
        }),
        h("span.quiet", { role: "status" }, t("long_list.page", { first: offset + 1, last, total })),
        iconButton("next", t("long_list.next"), () => go({ offset: last }), { disabled: last === total }),
      ),
  );
}
