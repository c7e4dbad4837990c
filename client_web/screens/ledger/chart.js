// Each player's running total. Lines are named at their ends, so colour is not the only key, and a name picks out its line.

import { h, redraw } from "../../lib/dom.js";
/** @import { ChartPoint, NightPoint } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { t } from "../../lib/language.js";
import { signed } from "../../text/formats.js";
import { listedInFull } from "../../text/words.js";
import { hueOf } from "../../widgets/ui/avatar.js";
import { named } from "../../widgets/ui/controls.js";
import { clubTime, nightText } from "./dates.js";

/** @typedef {{label: string, nets: Record<string, number>}} Step Steps are evenly spaced. */

// Places in the plot are percentages, from the left and from the top.
const FULL = 100;
const LABEL_HEIGHT = 9;
const LEADER_LENGTH = 2;
const MOST_LINES = 10;
const MOST_TICKS = 5;
const MOST_LEVELS = 6;

/** The player whose line stands out. */
let picked = "";

/**
 * Night by night, with dates along the axis.
 * @param {Club} club
 * @param {NightPoint[]} points The `chart` of `nights`.
 * @param {string[]} [players] Only these.
 */
export function chartByNight(club, points, players) {
  const years = new Set(points.map(({ night }) => nightText(night, { year: "numeric" })));
  /** @type {Intl.DateTimeFormatOptions} */
  const style =
    years.size > 1 ? { year: "2-digit", month: "numeric", day: "numeric" } : { month: "short", day: "numeric" };
  const steps = points.map(({ night, nets }) => ({ label: nightText(night, style), nets }));
  return chart(club, [{ label: "", nets: {} }, ...steps], players);
}

/**
 * Through one night, with the club's time of day along the axis.
 * @param {Club} club
 * @param {ChartPoint[]} points The `chart` of `report`.
 * @param {string} zone
 */
export function chartByTime(club, points, zone) {
  const steps = points.map(({ at, nets }) => ({ label: at ? clubTime(at, zone) : "", nets }));
  return chart(club, steps);
}

/**
 * @param {Club} club
 * @param {Step[]} steps
 * @param {string[]} [players]
 */
function chart(club, steps, players) {
  const final = steps.at(-1)?.nets ?? {};
  const ends = (players ?? Object.keys(final)).map((player) => ({ player, net: final[player] ?? 0 }));
  const shown = bestAndWorst(ends.sort((a, b) => b.net - a.net));
  if (steps.length < 2 || !shown.length) return null;
  const nets = steps.flatMap((step) => shown.map(({ player }) => step.nets[player] ?? 0));
  const low = Math.min(-1, ...nets);
  const high = Math.max(1, ...nets);
  /** @param {number} index */
  const x = (index) => (FULL * index) / (steps.length - 1);
  /** @param {number} net */
  const y = (net) => (FULL * (high - net)) / (high - low);

  const labelHeights = spreadApart(shown.map(({ net }) => y(net)));
  const hasPicked = shown.some(({ player }) => player === picked);
  const traces = shown.map(({ player, net }, index) => {
    const corners = steps.map((step, at) => `${x(at).toFixed(2)} ${y(step.nets[player] ?? 0).toFixed(2)}`);
    return h(
      "g.trace",
      { key: player, class: hasPicked && player !== picked && "faded", style: { "--hue": hueOf(club, player) } },
      h("path", { d: `M${corners.join("L")}` }),
      h("path.leader", { d: `M${FULL} ${y(net)}L${FULL + LEADER_LENGTH} ${labelHeights[index]}` }),
    );
  });
  const levels = roundLevels(low, high);
  const endings = shown.map(({ player, net }) =>
    t("ledger.chart.ending", { name: club.nameOf(player), net: signed(net) }),
  );
  const description = t("ledger.chart.description", { endings: listedInFull(endings) });
  return h(
    "figure.chart",
    {},
    h(
      "div.chart-levels",
      { "aria-hidden": true },
      levels.map((level) => h("span", { style: { top: `${y(level)}%` } }, signed(level))),
    ),
    h(
      "svg",
      { viewBox: `0 0 ${FULL} ${FULL}`, preserveAspectRatio: "none", role: "img", "aria-label": description },
      levels.map((level) => h("path.grid-line", { class: level === 0 && "zero", d: `M0 ${y(level)}H${FULL}` })),
      traces,
    ),
    h(
      "div.chart-ends",
      {},
      shown.map((end, index) => endLabel(club, end, labelHeights[index])),
    ),
    h(
      "div.chart-ticks",
      {},
      ticksOf(steps).map((index) => h("span", { style: { left: `${x(index)}%` } }, steps[index].label)),
    ),
  );
}

/**
 * @param {Club} club
 * @param {{player: string, net: number}} end
 * @param {number} height
 */
function endLabel(club, { player, net }, height) {
  const onclick = () => {
    picked = picked === player ? "" : player;
    redraw();
  };
  const style = { top: `${height}%`, "--hue": hueOf(club, player) };
  return h(
    "button.trace",
    { key: player, type: "button", "aria-pressed": player === picked, onclick, style },
    named(club.nameOf(player)),
    h("span.chart-net", {}, signed(net)),
  );
}

/**
 * @template T
 * @param {T[]} lines Best first.
 */
function bestAndWorst(lines) {
  if (lines.length <= MOST_LINES) return lines;
  return [...lines.slice(0, MOST_LINES / 2), ...lines.slice(-MOST_LINES / 2)];
}

/**
 * Heights for labels, as near as they can be to those wanted without overlapping or leaving the plot.
 * @param {number[]} wanted From the top down.
 */
function spreadApart(wanted) {
  /** @type {number[]} */
  const heights = [];
  for (const [index, height] of wanted.entries()) {
    const highest = index === 0 ? 0 : heights[index - 1] + LABEL_HEIGHT;
    const lowest = FULL - (wanted.length - 1 - index) * LABEL_HEIGHT;
    heights.push(Math.min(Math.max(height, highest), lowest));
  }
  return heights;
}

/**
 * The multiples of a round number that lie between two others.
 * @param {number} low
 * @param {number} high
 */
function roundLevels(low, high) {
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
function ticksOf(steps) {
  const first = steps.findIndex(({ label }) => label);
  if (first < 0) return [];
  const reach = steps.length - 1 - first;
  const spread = Array.from({ length: MOST_TICKS }, (_, tick) => first + Math.round((reach * tick) / (MOST_TICKS - 1)));
  return spread.filter((index, tick) => tick === 0 || steps[index].label !== steps[spread[tick - 1]].label);
}
