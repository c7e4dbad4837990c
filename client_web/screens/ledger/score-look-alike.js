// A hand that is entered twice, with a card or two read differently, would count twice. The server knows only exact repeats.

/** @import { ShownResult } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { ROWS } from "../../games/cards.js";

const BOOKINGS_CHECKED = 4;
// Two separate deals have about a third of their cards in the same rows, at most.
const LEAST_SHARE = 0.75;

/**
 * A recent booking with nearly these cards, unless one has exactly these.
 * @param {Club} club
 * @param {ShownResult} hand
 */
export async function findLookAlike(club, hand) {
  const { records } = await club.insist("history", { kind: "booked", limit: BOOKINGS_CHECKED });
  const standing = records.filter(({ voided_by }) => !voided_by);
  const opened = await Promise.all(standing.map(({ seq }) => club.insist("record", { seq })));
  if (opened.some(({ result }) => result && cardsText(result) === cardsText(hand))) return undefined;
  return opened.find(({ result }) => result && shareInSameRows(hand, result) >= LEAST_SHARE);
}

/**
 * The same for the same sets and boards, in any order and whoever held them.
 * @param {ShownResult} hand
 */
function cardsText({ players, boards }) {
  const sets = players.map((player) => ROWS.map((row) => player[row].toSorted()).join("/"));
  return [...sets, ...boards.map((board) => board.toSorted().join())].sort().join(";");
}

/**
 * @param {ShownResult} one
 * @param {ShownResult} other
 */
function shareInSameRows(one, other) {
  const [ours, theirs] = [one, other].map(placedCards);
  return ours.filter((card) => theirs.includes(card)).length / Math.min(ours.length, theirs.length);
}

/**
 * Each card, with its row if it is in one.
 * @param {ShownResult} hand
 */
function placedCards({ players, boards }) {
  const inRows = players.flatMap((player) => ROWS.flatMap((row) => player[row].map((card) => `${row}/${card}`)));
  return [...inRows, ...boards.flat()];
}
