// What goes where on a chart of running totals, whether it is on the screen or in a picture.

/** @import { ChartPoint, NightPoint } from "../../net/wire.js" */
import { clubTime, nightText } from "./dates.js";

/** @typedef {{label: string, nets: Record<string, number>}} Step Steps are evenly spaced. */

export const MOST_LINES = 10;
const MOST_TICKS = 5;
const MOST_LEVELS = 7;
// Over this many nights, the axis needs only months.
const MANY_NIGHTS = 40;

/**
 * They start from zero, before the first night.
 * @param {NightPoint[]} points
 * @returns {Step[]}
 */
export function stepsByNight(points) {
  const years = new Set(points.map(({ night }) => nightText(night, { year: "numeric" })));
  /** @type {Intl.DateTimeFormatOptions} */
  const style = {
    year: years.size > 1 ? "numeric" : undefined,
    month: "short",
    day: years.size > 1 && points.length > MANY_NIGHTS ? undefined : "numeric",
  };
  const steps = points.map(({ night, nets }) => ({ label: nightText(night, style), nets }));
  return [{ label: "", nets: {} }, ...steps];
}

/**
 * @param {ChartPoint[]} points
 * @param {string} zone
 * @returns {Step[]}
 */
export function stepsByTime(points, zone) {
  return points.map(({ at, nets }) => ({ label: at ? clubTime(at, zone) : "", nets }));
}

/**
 * @template T
 * @param {T[]} lines Best first.
 */
export function bestAndWorst(lines) {
  if (lines.length <= MOST_LINES) return lines;
  return [...lines.slice(0, MOST_LINES / 2), ...lines.slice(-MOST_LINES / 2)];
}

/**
 * Heights for labels, as near as they can be to those wanted without overlapping or leaving the plot.
 * @param {number[]} wanted From the top down.
 * @param {number} labelHeight
 * @param {number} plotHeight
 */
export function spreadApart(wanted, labelHeight, plotHeight) {
  /** @type {number[]} */
  const heights = [];
  for (const [index, height] of wanted.entries()) {
    const highest = index === 0 ? 0 : heights[index - 1] + labelHeight;
    const lowest = plotHeight - (wanted.length - 1 - index) * labelHeight;
    heights.push(Math.min(Math.max(height, highest), lowest));
  }
  return heights;
}

/**
 * The multiples of a round number that lie between two others.
 * @param {number} low
 * @param {number} high
 */
export function roundLevels(low, high) {
  const least = Math.max(1, (high - low) / MOST_LEVELS);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
  const first = Math.ceil(low / gap);
  return Array.from({ length: Math.floor(high / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

/**
 * The steps to label: a few, evenly spread, and none twice with the same words.
 * @param {Step[]} steps
 */
export function ticksOf(steps) {
  const first = steps.findIndex(({ label }) => label);
  if (first < 0) return [];
  const reach = steps.length - 1 - first;
  const spread = Array.from({ length: MOST_TICKS }, (_, tick) => first + Math.round((reach * tick) / (MOST_TICKS - 1)));
  return spread.filter((index, tick) => tick === 0 || steps[index].label !== steps[spread[tick - 1]].label);
}
