// What separates two sets of one hand, in parts that add up to the gap as it is shown.

/** @import { RankedSet } from "../../net/wire.js" */
import { ROWS, sorted } from "../../games/cards.js";
import { sum } from "../../lib/lists.js";

/**
 * @typedef {object} Part
 * @property {number | null} row Null for the bonus for winning every row.
 * @property {string[]} added The cards that only the better set has there.
 * @property {string[]} removed
 * @property {number} points What the better set gains by it, in whole hundredths.
 */

/**
 * @param {RankedSet} better
 * @param {RankedSet} worse
 * @returns {Part[]} The greatest gain first.
 */
export function differences(better, worse) {
  const gap = better.ev - worse.ev;
  /** @type {Part[]} */
  const parts = ROWS.map((name, row) => ({
    row,
    added: sorted(better[name].filter((card) => !worse[name].includes(card))),
    removed: sorted(worse[name].filter((card) => !better[name].includes(card))),
    points: better.rows[row] - worse.rows[row],
  })).filter(({ added }) => added.length > 0);
  parts.push({ row: null, added: [], removed: [], points: gap - sum(parts.map(({ points }) => points)) });

  const rounded = roundedTogether(parts.map(({ points }) => points * 100));
  return parts
    .map((part, index) => ({ ...part, points: rounded[index] / 100 }))
    .filter(({ row, points }) => row !== null || points !== 0)
    .sort((a, b) => b.points - a.points);
}

/**
 * Whole numbers whose sum is the rounded sum: those with the largest fractions go up, and the rest down.
 * @param {number[]} values
 */
function roundedTogether(values) {
  const floors = values.map(Math.floor);
  const shortfall = Math.round(sum(values)) - sum(floors);
  const byFraction = [...values.keys()].sort((a, b) => values[b] - floors[b] - (values[a] - floors[a]));
  const raised = byFraction.slice(0, shortfall);
  return floors.map((floor, index) => floor + Number(raised.includes(index)));
}
