/** @import { Child, Props } from "../../lib/dom.js" */
/** @import { Rows } from "../../net/wire.js" */
import { RANKS, ROWS, sorted, suitOf } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { times } from "../../lib/lists.js";
import { ROW_WORDS, spoken } from "../../text/cards.js";

/** @type {Record<string, string>} Ranks that are not printed as they are spelled. */
export const PRINTED_RANKS = { T: "10", X: "Jk" };

/**
 * A card, face up. It is a button if `props` has an `onclick`.
 * @param {string} card
 * @param {Props} [props]
 */
export function face(card, props = {}) {
  const tag = props.onclick ? "button" : "span";
  const role = props.onclick ? { type: "button" } : { role: "img" };
  const suit = suitOf(card);
  return h(
    `${tag}.card.suit-${suit}`,
    { ...role, key: card, "aria-label": spoken(card), "data-card": card, ...props },
    h("b", { "aria-hidden": true }, PRINTED_RANKS[card[0]] ?? card[0]),
    h("svg", { "aria-hidden": true }, h("use", { href: `#suit-${suit}` })),
  );
}

/**
 * @param {string[]} cards
 * @param {(card: string, index: number) => Props} [propsOf]
 */
export function faces(cards, propsOf = () => ({})) {
  const shown = cards.map((card, index) => face(card, propsOf(card, index)));
  return h("span.cards", {}, shown);
}

/** @param {number} count */
export function backs(count) {
  return times(count, () => h("span.card.back"));
}

/**
 * Marks on the felt where cards will go.
 * @param {number} count
 */
export function spots(count) {
  return times(count, () => h("span.card.spot"));
}

/**
 * A set or a move on one line, row by row.
 * @param {Rows} rows
 * @param {{captions?: boolean}} [options]
 */
export function setView(rows, { captions = false } = {}) {
  const groups = ROWS.map((row, index) => {
    if (!rows[row].length) return null;
    const caption = captions && h("small", { "aria-hidden": true }, ROW_WORDS[index]);
    return h("span", { role: "group", "aria-label": ROW_WORDS[index] }, caption, faces(sorted(rows[row])));
  });
  return h("span.set", {}, groups);
}

/**
 * The whole deck, a suit to a line.
 * @param {string[]} jokers
 * @param {(card: string) => Child} cardView
 * @param {Props} props
 */
export function deckGrid(jokers, cardView, props) {
  const deck = [..."shcd"].flatMap((suit) => [...RANKS].reverse().map((rank) => rank + suit));
  return h("div.deck", props, [...deck, ...jokers].map(cardView));
}
