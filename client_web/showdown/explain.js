/** @import { Holding } from "../types.js" */
import { rankWord } from "../ui/cards.js";

/**
 * Why one hand beats another, or ties it. Both list their cards most significant first.
 * @param {Holding} winner @param {Holding} loser
 */
export function why(winner, loser) {
  const name = winner.name.toLowerCase();
  if (winner.name !== loser.name) return `${name} beats ${loser.name.toLowerCase()}`;
  const fives = [winner, loser].map(({ five, jokers }) => five.map((card) => jokers?.[card] ?? card));
  const place = fives[0].findIndex((card, index) => card[0] !== fives[1][index][0]);
  if (place < 0) return `${name}, with all five cards equal`;
  const [high, low] = fives.map((five) => rankWord(five[place]));
  return name.endsWith("flush") ? `${name}, ${high} over ${low}` : `${name}, ${high} kicker over ${low}`;
}
