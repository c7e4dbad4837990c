// Each player's running total. Lines are named at their ends, so colour is not the only key, and a name picks out its line.

/** @import { ChartPoint, NightPoint } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Step } from "./chart-layout.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { signed } from "../../text/formats.js";
import { listedInFull } from "../../text/words.js";
import { hueOf } from "../../widgets/ui/avatar.js";
import { named } from "../../widgets/ui/controls.js";
import {
  bestAndWorst,
  MOST_LINES,
  roundLevels,
  spreadApart,
  stepsByNight,
  stepsByTime,
  ticksOf,
} from "./chart-layout.js";

// Places in the plot are percentages, from the left and from the top.
const FULL = 100;
const LABEL_HEIGHT = 9;
const LEADER_LENGTH = 2;

/** The player whose line stands out. */
let picked = "";

/**
 * Night by night, with dates along the axis.
 * @param {Club} club
 * @param {NightPoint[]} points The `chart` of `nights`.
 * @param {string[]} [players] Only these.
 */
export function chartByNight(club, points, players) {
  return chart(club, stepsByNight(points), players);
}

/**
 * Through one night, with the club's time of day along the axis.
 * @param {Club} club
 * @param {ChartPoint[]} points The `chart_by_time` of `nights`.
 * @param {string} zone
 */
export function chartByTime(club, points, zone) {
  return chart(club, stepsByTime(points, zone));
}

/**
 * @param {Club} club
 * @param {Step[]} steps
 * @param {string[]} [players]
 */
function chart(club, steps, players) {
  const final = steps.at(-1)?.nets ?? {};
  const ends = (players ?? Object.keys(final)).map((player) => ({ player, net: final[player] ?? 0 }));
  const extremes = bestAndWorst(ends.sort((a, b) => b.net - a.net));
  const shown = ends.filter((end) => extremes.includes(end) || end.player === club.personOf(club.me));
  if (steps.length < 2 || !shown.length) return null;
  const nets = steps.flatMap((step) => shown.map(({ player }) => step.nets[player] ?? 0));
  const low = Math.min(-1, ...nets);
  const high = Math.max(1, ...nets);
  /** @param {number} index */
  const x = (index) => (FULL * index) / (steps.length - 1);
  /** @param {number} net */
  const y = (net) => (FULL * (high - net)) / (high - low);

  const labelHeights = spreadApart(
    shown.map(({ net }) => y(net)),
    LABEL_HEIGHT,
    FULL,
  );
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
  const figure = h(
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
  return [figure, shown.length < ends.length && h("small", {}, t("ledger.chart.featured", { most: MOST_LINES / 2 }))];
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
