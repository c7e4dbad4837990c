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
 * The cards to be placed, in a list of cards or a position that the server has written.
 * @param {string} text
 * @returns {string[]}
 */
export function cardsToPlaceIn(text) {
  const hand = /hand:(.*)/.exec(text)?.[1] ?? text;
  return hand.match(/\b([2-9TJQKA][cdhs]|X[12])\b/g) ?? [];
}
