// What the library keeps of a hand. Every card is written out, because a seed would deal other sets once the bots change.

/** @import { PracticeDeal, Rows } from "../../../net/wire.js" */
import { cardsIn, makeRows, ROWS, sorted } from "../../../games/cards.js";
import { cardsNamedIn, cardsToPlaceIn } from "../../../games/notation.js";

/**
 * The first release kept only `game` and `cards`, so its deals have no opponents and no boards.
 * @typedef {object} SavedDeal
 * @property {string} game
 * @property {Record<string, unknown>} options
 * @property {string[]} cards The player's own.
 * @property {Rows | null} set How they were played, if they were.
 * @property {{name: string, set: Rows}[]} opponents One whom the desk dealt has an empty name.
 * @property {number} button A seat, where the player's is 0.
 * @property {string[][]} boards
 * @property {string[]} dead
 */

/**
 * @typedef {object} SavedPosition
 * @property {string} game
 * @property {string} position As the server writes it, with any house options.
 */

/** @typedef {SavedDeal | SavedPosition} SavedHand */

/**
 * @param {PracticeDeal} dealt
 * @returns {SavedDeal}
 */
export function savedDeal({ game, options, cards, played, opponents, names, button, boards, dead }) {
  const seats = opponents.map((rows, seat) => ({ name: names[seat] ?? "", set: rows }));
  return { game, options, cards: sorted(cards), set: played, opponents: seats, button, boards, dead };
}

/**
 * @param {{game: string, cards: string}} item As the first release stored it: seven cards, or a position.
 * @returns {SavedHand}
 */
export function releasedHand({ game, cards }) {
  if (cards.includes("hand:")) return { game, position: cards };
  return { game, options: {}, cards: cardsToPlaceIn(cards), set: null, opponents: [], button: 0, boards: [], dead: [] };
}

/**
 * The same text for the same deal, whatever its players are called and however the player set it.
 * Stored keys are made from it, so it must never change.
 * @param {SavedHand} hand
 */
export function identityOf(hand) {
  if ("position" in hand) return JSON.stringify([hand.game, hand.position.trim().split(/\s+/)]);
  const { game, options, cards, opponents, button, boards, dead } = hand;
  return JSON.stringify([
    game,
    Object.entries(options).toSorted(([a], [b]) => (a < b ? -1 : 1)),
    cards.toSorted(),
    opponents.map(({ set }) => ROWS.map((row) => set[row].toSorted())),
    button,
    boards.map((board) => board.toSorted()),
    dead.toSorted(),
  ]);
}

/**
 * The rows on the table in a position. The player's own are first.
 * @param {SavedPosition} hand
 */
export function placedIn({ position }) {
  const seats = position.split("\n").map((line) => line.split("/"));
  return seats
    .filter((rows) => rows.length === ROWS.length)
    .map((rows) => makeRows((_, row) => cardsNamedIn(rows[row])));
}

/** @param {SavedHand} hand */
export function ownCards(hand) {
  return "position" in hand ? [...cardsToPlaceIn(hand.position), ...cardsIn(placedIn(hand)[0])] : hand.cards;
}

/** @param {SavedHand} hand */
export function allCards(hand) {
  if ("position" in hand) return cardsNamedIn(hand.position);
  return [...hand.cards, ...hand.opponents.flatMap(({ set }) => cardsIn(set)), ...hand.boards.flat(), ...hand.dead];
}
