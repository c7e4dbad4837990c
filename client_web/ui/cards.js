/** @import { Props } from "../lib/dom.js" */
import { h } from "../lib/dom.js";

export const RANKS = "23456789TJQKA";
export const ROWS = /** @type {const} */ (["top", "middle", "bottom"]);
const RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split(" ");
/** @type {Record<string, string>} */
const SUIT_WORDS = { s: "spades", h: "hearts", c: "clubs", d: "diamonds" };

/** @param {string} card */
export function rankWord(card) {
  return RANK_WORDS[RANKS.indexOf(card[0])];
}

/** @param {string} card */
export function spoken(card) {
  return `${rankWord(card)} of ${SUIT_WORDS[card[1]]}`;
}

/** Highest first, by rank or within suits. @param {string[]} cards @param {string} [by] */
export function sorted(cards, by = "rank") {
  const worth = (/** @type {string} */ card) => {
    const [rank, suit] = [RANKS.indexOf(card[0]), "dchs".indexOf(card[1])];
    return by === "suit" ? suit * 13 + rank : rank * 4 + suit;
  };
  return [...cards].sort((a, b) => worth(b) - worth(a));
}

/** A card, face up. It is a button if `props` has an `onclick`. @param {string} card @param {Props} [props] */
export function face(card, props = {}) {
  const tag = props.onclick ? "button" : "span";
  const role = props.onclick ? { type: "button" } : { role: "img" };
  return h(
    `${tag}.card.suit-${card[1]}`,
    { ...role, key: card, "aria-label": spoken(card), "data-card": card, ...props },
    h("b", { "aria-hidden": true }, card[0] === "T" ? "10" : card[0]),
    h("svg", { "aria-hidden": true }, h("use", { href: `#suit-${card[1]}` })),
  );
}

/** @param {number} count */
export function backs(count) {
  return Array.from({ length: count }, () => h("span.card.back"));
}

/** @param {string[]} cards @param {(card: string, index: number) => Props} [propsOf] */
export function faces(cards, propsOf = () => ({})) {
  return h(
    "span.cards",
    {},
    cards.map((card, index) => face(card, propsOf(card, index))),
  );
}
