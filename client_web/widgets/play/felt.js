// The table itself: seats around the rail, and the boards in the middle.

/** @import { Child, ClassName, Props } from "../../lib/dom.js" */
/** @import { Rows } from "../../net/wire.js" */
import { ROWS, sorted } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ROW_WORDS } from "../../text/cards.js";
import { signed } from "../../text/formats.js";
import { backs, faces, spots } from "../ui/cards.js";
import { named } from "../ui/controls.js";

/**
 * What is drawn at one seat.
 * @typedef {object} SeatDisplay
 * @property {string} player
 * @property {string} name
 * @property {Child} avatar
 * @property {Child} status
 * @property {Child} [cards]
 * @property {ClassName[]} [classes]
 * @property {Child} [bubble]
 * @property {boolean} [pressed]
 * @property {number} [total] Running points.
 * @property {() => void} [tap]
 */

// The places used for each number of seats. They run clockwise from the viewer's, at the bottom.
const PLACES = [[], [0], [0, 3], [0, 2, 4], [0, 2, 3, 4], [0, 1, 2, 4, 5], [0, 1, 2, 3, 4, 5]];

/**
 * @param {object} table
 * @param {SeatDisplay[]} table.seats In seat order.
 * @param {string} [table.viewer]
 * @param {Child} [table.centre] Without one, the seats stand side by side and share all the room.
 * @param {Child} [table.overlay]
 * @param {Child[]} [table.footer] Notes in a line under the seats.
 */
export function felt({ seats, viewer, centre, overlay, footer = [] }) {
  const own = seats.findIndex((seat) => seat.player === viewer);
  const ring = centre
    ? aroundCentre(startingAt(seats, Math.max(0, own)), centre)
    : sideBySide(startingAt(seats, own + 1));
  return h(
    "section.felt",
    { "aria-label": t("play.table"), key: "felt" },
    h("div.cloth", {}, ring, overlay),
    footer.length > 0 && h("div.felt-notes", {}, footer),
  );
}

/** @param {Child[]} boards The cards of each. */
export function boardsView(boards) {
  return boards.map((cards, index) => {
    const number = index + 1;
    const props = {
      role: "group",
      "aria-label": t("play.board", { number }),
      "data-number": boards.length > 1 ? number : null,
    };
    return h("div.board.cards", props, cards);
  });
}

/**
 * The game's title, for the centre of a table with no boards.
 * @param {string} title
 */
export function emblem(title) {
  return h("p.emblem", {}, title);
}

/**
 * A seat's rows, face up as far as they go.
 * @param {Rows} rows
 * @param {number[]} sizes
 * @param {object} options
 * @param {boolean} options.restFaceDown Whether the other places hold cards, or are still empty.
 * @param {(string | null)[]} [options.tags] A few characters beside each row.
 * @param {(card: string, index: number) => Props} [options.cardProps]
 */
export function seatRows(rows, sizes, { restFaceDown, tags = [], cardProps }) {
  const filler = restFaceDown ? backs : spots;
  return ROWS.map((row, index) =>
    h(
      "span.seat-row",
      { role: "group", "aria-label": ROW_WORDS[index], "data-tag": tags[index] },
      faces(sorted(rows[row]), cardProps),
      filler(sizes[index] - rows[row].length),
    ),
  );
}

/** @param {number | undefined} royalty */
export function royaltyTag(royalty) {
  return royalty ? signed(royalty) : null;
}

/**
 * @param {SeatDisplay[]} seats
 * @param {number} first
 */
function startingAt(seats, first) {
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/**
 * @param {SeatDisplay[]} seats
 * @param {Child} centre
 */
function aroundCentre(seats, centre) {
  const placed = seats.map((seat, index) => seatView(seat, PLACES[seats.length][index]));
  return h("div.ring", { "data-seats": seats.length }, placed, h("div.centre", { key: "centre" }, centre));
}

/** @param {SeatDisplay[]} seats */
function sideBySide(seats) {
  const placed = seats.map((seat) => seatView(seat, "any"));
  return h("div.ring.tall", { style: { "--seats": seats.length } }, placed);
}

/**
 * @param {SeatDisplay} seat
 * @param {number | "any"} place
 */
function seatView({ player, name, avatar, status, cards, classes, bubble, pressed, total, tap }, place) {
  const label = [
    avatar,
    h("span.grow", {}, named(name), h("small", {}, status)),
    total !== undefined && h("b.running", { title: t("play.running_points") }, signed(total)),
  ];
  const plate = tap
    ? h("button.plate", { type: "button", onclick: tap, "aria-pressed": pressed }, label)
    : h("div.plate", {}, label);
  return h(
    `div.seat.place-${place}`,
    { key: player, class: classes, role: "group", "aria-label": name },
    plate,
    cards && h("div.seat-cards", {}, cards),
    bubble,
  );
}
