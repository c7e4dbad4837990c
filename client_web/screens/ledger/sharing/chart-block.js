// Running totals on a picture. Lines are named at their ends, so colour is not the only key.

/** @import { Block, Context, Person } from "./drawing.js" */
import { isolated } from "../../../lib/language.js";
import { signed } from "../../../text/formats.js";
import { roundLevels, spreadApart } from "../chart-layout.js";
import { COLOURS, colourOf, fillBox, fillCircle, PADDING, WIDTH, write } from "./drawing.js";

/**
 * `traces` are best first. There is a label, which may be empty, for each of a trace's `totals`.
 * @typedef {{traces: Trace[], labels: string[]}} Chart
 * @typedef {Person & {totals: number[]}} Trace
 */

const PLOT = { left: 112, right: 750, top: 34 };
const NAME_HEIGHT = 30;
const FOOT = 66;
const AXIS_TEXT = { size: 23, colour: COLOURS.softOnFelt };

/**
 * @param {Chart} chart
 * @returns {Block}
 */
export function chartBlock({ traces, labels }) {
  const bottom = PLOT.top + Math.max(200, traces.length * NAME_HEIGHT);
  const height = bottom + FOOT;
  const totals = traces.flatMap((trace) => trace.totals);
  const [low, high] = [Math.min(-1, ...totals), Math.max(1, ...totals)];
  /** @param {number} index */
  const x = (index) => PLOT.left + (index / (labels.length - 1)) * (PLOT.right - PLOT.left);
  /** @param {number} total */
  const y = (total) => PLOT.top + ((high - total) / (high - low)) * (bottom - PLOT.top);
  const ends = traces.map((trace) => y(trace.totals[labels.length - 1]));
  const nameHeights = spreadApart(ends, NAME_HEIGHT, bottom);
  return {
    height,
    draw(context) {
      fillBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.shade);
      for (const level of roundLevels(low, high)) drawLevel(context, level, y(level));
      for (const [index, label] of labels.entries()) {
        if (label)
          write(context, label, x(index), bottom + 36, { ...AXIS_TEXT, align: "center", room: 124, whole: true });
      }
      // The best is drawn last, over the others.
      for (const [index, trace] of [...traces.entries()].reverse()) {
        const corners = trace.totals.map((total, step) => [x(step), y(total)]);
        const colour = colourOf(trace);
        drawLine(context, corners, colour, index === 0 ? 7 : 3.5);
        const leader = [
          [PLOT.right, ends[index]],
          [PLOT.right + PADDING - 4, nameHeights[index]],
        ];
        drawLine(context, leader, colour, 1.5);
        fillCircle(context, PLOT.right, ends[index], index === 0 ? 9 : 6, colour);
        const style = { size: 26, weight: 700, colour, room: WIDTH - PLOT.right - 2 * PADDING };
        write(context, isolated(trace.name), PLOT.right + PADDING, nameHeights[index], style);
      }
    },
  };
}

/**
 * @param {Context} context
 * @param {number} level
 * @param {number} y
 */
function drawLevel(context, level, y) {
  const rule = { x: PLOT.left, y: y - 1, width: PLOT.right - PLOT.left, height: 2 };
  fillBox(context, rule, level === 0 ? "#ffffff55" : "#ffffff1c", 0);
  write(context, signed(level), PLOT.left - 14, y, { ...AXIS_TEXT, align: "right", room: 84, whole: true });
}

/**
 * @param {Context} context
 * @param {number[][]} corners
 * @param {string} colour
 * @param {number} width
 */
function drawLine(context, corners, colour, width) {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" });
  context.stroke();
}
