// The shuffle of docs/proof.md, repeated on this device.

/** @import { Result } from "../types.js" */
import { hex } from "../lib/store.js";
import { RANKS } from "../ui/cards.js";
import { sha256 } from "./sha256.js";

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
const bytesOf = (/** @type {string} */ digits) => digits.match(/../g)?.map((pair) => Number.parseInt(pair, 16)) ?? [];

export const DECK = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** @param {string} seed */
export function commitmentOf(seed) {
  return hex(sha256(bytesOf(seed)));
}

/** @param {string[]} deck @param {string} seed @param {string[]} entropies */
export function shuffled(deck, seed, entropies) {
  const key = sha256([
    ...utf8("twinboard-shuffle-1"),
    ...bytesOf(seed),
    ...entropies.flatMap((each) => [...sha256(utf8(each))]),
  ]);
  const cards = [...deck];
  let last = cards.length - 1;
  for (let block = 0; last > 0; block++) {
    for (const byte of sha256([...key, 0, 0, block >> 8, block & 255])) {
      if (last === 0 || byte >= 256 - (256 % (last + 1))) continue;
      const other = byte % (last + 1);
      [cards[last], cards[other]] = [cards[other], cards[last]];
      last--;
    }
  }
  return cards;
}

/** Each seat's cards by a hand's seed, or null if the cards on the table are not those. @param {Result} result */
export function redeal({ seed, players, boards, rules }) {
  const deck = shuffled(
    [...DECK, "X1", "X2"].slice(0, 52 + rules.jokers),
    seed,
    players.map((each) => each.entropy),
  );
  const hands = players.map(() => deck.splice(0, 7));
  const held = players.every(({ top, middle, bottom }, seat) => {
    const cards = [...top, ...middle, ...bottom];
    return new Set(cards).size === cards.length && cards.every((card) => hands[seat].includes(card));
  });
  return held && boards.every((board) => String(board) === String(deck.splice(0, 5))) ? hands : null;
}
