// The first tries at the desk, which this device keeps with their kinds of mistake.

/** @import { HouseOptions, Leak, LeakReport, Rows } from "../../../net/wire.js" */
import { recall, remember } from "../../../lib/store.js";

/**
 * @typedef {object} GradedSet
 * @property {Leak | null} leak
 * @property {number} cost In points of the usual game heads-up.
 * @property {number} lost In points of its own table.
 * @property {string} game
 * @property {HouseOptions} options
 * @property {number} players
 * @property {string[]} dead
 * @property {Rows} played
 * @property {Rows} best
 */

const KEPT = 300;

/** @param {GradedSet} graded */
export function recordPracticeSet(graded) {
  const kept = { ...graded, cost: Number(graded.cost.toFixed(3)), at: Date.now() };
  remember("practice-sets", [...practiceSets(), kept].slice(-KEPT));
}

/** @returns {LeakReport} In the shape in which a club reports real hands. */
export function practiceReport() {
  const hands = practiceSets();
  const examples = hands.flatMap(({ leak, ...rest }) => (leak ? [{ leak, ...rest }] : []));
  return { pending: 0, hands, examples };
}

/** @returns {(GradedSet & {at: number})[]} Oldest first. */
function practiceSets() {
  return recall("practice-sets", []);
}
