// Writing deals in the text that the server's parser reads. Its keywords are the same in every language.

/** @import { Rows } from "../net/wire.js" */
import { ROWS } from "./cards.js";

/**
 * @param {{name: string, rows: Rows, inFantasyland?: boolean}[]} players
 * @param {string[][]} boards
 */
export function formatDeal(players, boards) {
  const playerLines = players.map(({ name, rows, inFantasyland }) => {
    const mark = inFantasyland ? " (fantasyland)" : "";
    const cards = ROWS.map((row) => rows[row].join(" ")).join(" / ");
    return `"${name}"${mark}: ${cards}`;
  });
  const boardLines = boards.map((board) => `board: ${board.join(" ")}`);
  return [...playerLines, ...boardLines].join("\n");
}

/**
 * Whether a text has labelled lines or boards, and so is more than a list of cards. `:spades:` is a suit.
 * @param {string} text
 */
export function isWholeDeal(text) {
  return /[:：]|board|公共?牌/i.test(text.replaceAll(/:(club|diamond|heart|spade)(s|_suit)?:/gi, ""));
}

/**
 * The cards to be placed, in a list of cards or a position that the server has written.
 * @param {string} text
 * @returns {string[]}
 */
export function cardsToPlaceIn(text) {
  const hand = /hand:(.*)/.exec(text)?.[1] ?? text;
  return hand.match(/\b([2-9TJQKA][cdhs]|X[12])\b/g) ?? [];
}
