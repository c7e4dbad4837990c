// Cards and rows as the server spells them: `Ah`, `Td`, and `X1` for a joker.

/** @import { Rows } from "../net/wire.js" */

export const RANKS = "23456789TJQKA";
export const DECK = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
export const JOKERS = ["X1", "X2"];
export const ROWS = /** @type {const} */ (["top", "middle", "bottom"]);
export const BOARD_SIZE = 5;

// Neighbours differ in colour.
const SUITS_LOW_TO_HIGH = "dchs";

/** @param {string} card */
export function isJoker(card) {
  return JOKERS.includes(card);
}

/**
 * The letter of the suit that a card is drawn with. Jokers have `x`.
 * @param {string} card
 */
export function suitOf(card) {
  return isJoker(card) ? "x" : card[1];
}

/**
 * Highest first, with jokers above all.
 * @param {string[]} cards
 * @param {string} [by] `rank`, or `suit` to keep each suit together.
 */
export function sorted(cards, by = "rank") {
  /** @param {string} card */
  const worth = (card) => {
    if (isJoker(card)) return DECK.length;
    const rank = RANKS.indexOf(card[0]);
    const suit = SUITS_LOW_TO_HIGH.indexOf(card[1]);
    return by === "suit" ? suit * RANKS.length + rank : rank * SUITS_LOW_TO_HIGH.length + suit;
  };
  return cards.toSorted((a, b) => worth(b) - worth(a));
}

/**
 * @param {(row: typeof ROWS[number], index: number) => string[]} cardsOf
 * @returns {Rows}
 */
export function makeRows(cardsOf) {
  const [top, middle, bottom] = ROWS.map(cardsOf);
  return { top, middle, bottom };
}

/** @param {Rows | null | undefined} rows */
export function cardsIn(rows) {
  return rows ? ROWS.flatMap((row) => rows[row]) : [];
}

/**
 * Order within a row means nothing.
 * @param {Rows} a
 * @param {Rows} b
 */
export function sameRows(a, b) {
  return ROWS.every((row) => String(a[row].toSorted()) === String(b[row].toSorted()));
}
