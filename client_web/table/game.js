// What the screens say about a game. The rules themselves live on the server.

/** @import { Rules } from "../types.js" */
import { counted } from "../lib/words.js";

/** @typedef {{size: number, stake: string, use: string}} RowRule */

/** @param {Rules} rules @returns {RowRule[]} */
export function rowRules(rules) {
  const uses = ["Plays this card or none", "Plays both, one or none", "Plays exactly two"];
  return [1, 2, 4].map((size, row) => ({ size, stake: counted(rules.row_points[row], "pt"), use: uses[row] }));
}

/** @type {Record<string, string>} */
export const GAMES = { taiwanese: "Taiwanese", "taiwanese-jokers": "Taiwanese with jokers" };
