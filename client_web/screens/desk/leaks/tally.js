// From graded hands to leaks, ranked by what they cost.

/** @import { GradedHand, Leak, LeakExample, LeakReport } from "../../../net/wire.js" */
import { sum } from "../../../lib/lists.js";

/**
 * The cost a hand in the earlier and the later half of the hands. It is `steady` unless chance hardly explains the gap.
 * @typedef {{direction: "better" | "worse" | "steady", earlier: number, later: number}} Trend
 */

/**
 * @typedef {object} LeakLine
 * @property {Leak} leak
 * @property {number} times
 * @property {number} cost A hand, over all hands.
 * @property {Trend | null} trend Null with too few hands.
 * @property {LeakExample | undefined} example The costliest.
 */

export const HANDS_FOR_TREND = 40;
const STANDARD_ERRORS_FOR_CHANGE = 2;

/** @param {LeakReport[]} reports */
export function tally(reports) {
  const hands = reports.flatMap((report) => report.hands).sort((a, b) => a.at - b.at);
  const examples = reports.flatMap((report) => report.examples).sort((a, b) => b.cost - a.cost);
  const leaks = new Set(hands.flatMap(({ leak }) => leak ?? []));
  const lines = [...leaks].map((leak) => lineOf(leak, hands, examples));
  const costs = hands.map(({ cost }) => cost);
  return {
    hands: hands.length,
    cost: mean(costs),
    trend: trendOf(costs),
    lines: lines.sort((a, b) => b.cost - a.cost),
  };
}

/**
 * @param {Leak} leak
 * @param {GradedHand[]} hands
 * @param {LeakExample[]} examples
 * @returns {LeakLine}
 */
function lineOf(leak, hands, examples) {
  const costs = hands.map((hand) => (hand.leak === leak ? hand.cost : 0));
  return {
    leak,
    times: hands.filter((hand) => hand.leak === leak).length,
    cost: mean(costs),
    trend: trendOf(costs),
    example: examples.find((example) => example.leak === leak),
  };
}

/**
 * @param {number[]} costs Oldest first.
 * @returns {Trend | null}
 */
function trendOf(costs) {
  if (costs.length < HANDS_FOR_TREND) return null;
  const middle = Math.floor(costs.length / 2);
  const halves = [costs.slice(0, middle), costs.slice(middle)];
  const [earlier, later] = halves.map(mean);
  const standardError = Math.sqrt(sum(halves.map(varianceOfMean)));
  if (Math.abs(later - earlier) <= STANDARD_ERRORS_FOR_CHANGE * standardError) {
    return { direction: "steady", earlier, later };
  }
  return { direction: later < earlier ? "better" : "worse", earlier, later };
}

/** @param {number[]} values */
function mean(values) {
  return values.length > 0 ? sum(values) / values.length : 0;
}

/** @param {number[]} values */
function varianceOfMean(values) {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1) / values.length;
}
