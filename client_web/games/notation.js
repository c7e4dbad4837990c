// Writing deals in the text that the server's parser reads. Its keywords are the same in every language.

/** @import { Rows } from "../net/wire.js" */
import { ROWS } from "./cards.js";

/** @param {Rows} rows */
export function formatSet(rows) {
  return ROWS.map((row) => rows[row].join(" ")).join(" / ");
}

/**
 * @param {{name: string, rows: Rows, inFantasyland?: boolean, hasButton?: boolean}[]} players
 * @param {string[][]} boards
 */
export function formatDeal(players, boards) {
  const playerLines = players.map(({ name, rows, inFantasyland, hasButton }) => {
    const marks = (inFantasyland ? " (fantasyland)" : "") + (hasButton ? " (button)" : "");
    return `"${name}"${marks}: ${formatSet(rows)}`;
  });
  const boardLines = boards.map((board) => `board: ${board.join(" ")}`);
  return [...playerLines, ...boardLines].join("\n");
}

/**
 * The cards to be placed, in a list of cards or a position that the server has written.
 * @param {string} text
 */
export function cardsToPlaceIn(text) {
  return cardsNamedIn(/hand:(.*)/.exec(text)?.[1] ?? text);
}

/**
 * @param {string} text
 * @returns {string[]}
 */
export function cardsNamedIn(text) {
  return text.match(/\b([2-9TJQKA][cdhs]|X[12])\b/g) ?? [];
}
