// A list with a line for each of a large club's players, shown a page at a time. A small club's is shown whole.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "./club.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { nameMatches } from "../../text/names.js";
import { iconButton } from "../ui/controls.js";
import { fieldValue } from "../ui/forms.js";
import { quiet } from "../ui/page.js";

const MOST_SHOWN_WHOLE = 40;
const LINES_A_PAGE = 20;

/** @typedef {{offset: number, search: string}} Place */

/** @type {Map<string, Place>} By address and name, so that Back finds a list as it was left. */
const places = new Map();

/** @param {unknown[]} lines */
export function isLong(lines) {
  return lines.length > MOST_SHOWN_WHOLE;
}

/**
 * @template {{player: string}} Line
 * @param {Club} club
 * @param {string} name Tells it from the screen's other lists.
 * @param {Line[]} lines
 * @param {(shown: Line[]) => Child} draw
 * @param {object} [options]
 * @param {(line: Line) => string[]} [options.playersOf] For lines that are about more than their `player`.
 * @param {(line: Line) => number} [options.pointsOf] For a ranking, in which the reader is told their place.
 * @param {string[]} [options.pinned] Those who are on every page, in place of the reader.
 * @returns {Child}
 */
export function longList(club, name, lines, draw, { playersOf = (line) => [line.player], pointsOf, pinned } = {}) {
  if (!isLong(lines)) return draw(lines);
  const key = `${location.hash} ${name}`;
  const place = places.get(key) ?? { offset: 0, search: "" };
  places.set(key, place);
  const found = lines.filter((line) =>
    playersOf(line).some((player) => nameMatches(club.nameOf(player), place.search)),
  );
  if (place.offset >= found.length) place.offset = 0;
  const page = found.slice(place.offset, place.offset + LINES_A_PAGE);
  const alwaysShown = pinned ?? [club.personOf(club.me)];
  const extra = found.filter((line) => playersOf(line).some((player) => alwaysShown.includes(player)));
  const shown = found.filter((line) => page.includes(line) || extra.slice(0, LINES_A_PAGE).includes(line));
  return [
    controls(place, page.length, found.length),
    found.length === 0 && quiet(t("long_list.nobody")),
    (found.length > 0 || pinned) && draw(shown),
    !pinned && shown.length > page.length && h("small", {}, ownLineNote(lines, extra[0], pointsOf)),
  ];
}

/**
 * @template Line
 * @param {Line[]} lines
 * @param {Line} mine
 * @param {(line: Line) => number} [pointsOf]
 */
function ownLineNote(lines, mine, pointsOf) {
  if (!pointsOf) return t("long_list.with_you");
  const ahead = lines.filter((line) => pointsOf(line) > pointsOf(mine));
  return t("long_list.your_place", { place: ahead.length + 1 });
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
        onkeydown: keepFormUnsent,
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

/** @param {KeyboardEvent} event */
function keepFormUnsent(event) {
  if (event.key === "Enter") event.preventDefault();
}
