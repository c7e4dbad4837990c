// A period's table on a picture. One night has a bar for each net, and several have attendance and nights won.

/** @import { Block, Context, Person } from "./drawing.js" */
import { isolated, t } from "../../../lib/language.js";
import { grouped, signed } from "../../../text/formats.js";
import { COLOURS, drawAt, drawAvatar, fillBox, PADDING, raisedBox, WIDTH, write } from "./drawing.js";

/** @typedef {Person & {place: number | null, net: number, nights: number, won: number}} Standing */

const MOST_ROOMY_ROWS = 10;
const EDGE = 10;
const NAME = { x: 150, room: 310 };
const BARS = { middle: 620, reach: 140 };
const COLUMNS = { nights: 545, won: 685, room: 130 };
const NET = { x: WIDTH - PADDING, room: 150 };

/**
 * @param {Standing[]} standings
 * @param {number | null} nightsPlayed Null for a single night.
 * @returns {Block}
 */
export function standingsBlock(standings, nightsPlayed) {
  const rowHeight = standings.length > MOST_ROOMY_ROWS ? 54 : 70;
  const top = nightsPlayed === null ? EDGE : 58;
  const height = top + standings.length * rowHeight + EDGE;
  const largest = Math.max(1, ...standings.map(({ net }) => Math.abs(net)));
  return {
    height,
    draw(context) {
      raisedBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.paper);
      if (nightsPlayed !== null) drawColumnTitles(context);
      for (const [index, standing] of standings.entries()) {
        drawAt(context, 0, top + (index + 0.5) * rowHeight, () => {
          if (index > 0 || nightsPlayed !== null) drawRule(context, -rowHeight / 2);
          drawStanding(context, standing, rowHeight * 0.55);
          if (standing.place === null) drawCorrectionsTag(context);
          else if (nightsPlayed === null) drawBar(context, standing.net / largest, rowHeight);
          else drawNights(context, standing, nightsPlayed);
        });
      }
    },
  };
}

/** @param {Context} context */
function drawColumnTitles(context) {
  const style = { size: 23, weight: 600, colour: COLOURS.soft, room: COLUMNS.room };
  write(context, t("ledger.nights.attended"), COLUMNS.nights, 33, { ...style, align: "center" });
  write(context, t("picture.column.won"), COLUMNS.won, 33, { ...style, align: "center" });
  write(context, t("ledger.net"), NET.x, 33, { ...style, align: "right" });
}

/**
 * @param {Context} context
 * @param {number} y
 */
function drawRule(context, y) {
  fillBox(context, { x: PADDING, y: y - 1, width: WIDTH - 2 * PADDING, height: 2 }, COLOURS.line, 0);
}

/**
 * @param {Context} context
 * @param {Standing} standing
 * @param {number} size Of the text.
 */
function drawStanding(context, standing, size) {
  const { place, name, net } = standing;
  const rank = place === null ? "–" : grouped(place);
  write(context, rank, 46, 0, { size: size * 0.75, weight: 700, colour: COLOURS.soft, align: "center" });
  drawAvatar(context, standing, 106, 0, size * 0.66);
  write(context, isolated(name), NAME.x, 0, { size, weight: 600, colour: COLOURS.ink, room: NAME.room });
  const figure = { size: size * 1.1, weight: 800, colour: colourOfNet(net), room: NET.room, whole: true };
  write(context, signed(net), NET.x, 0, { ...figure, align: "right" });
}

/**
 * @param {Context} context
 * @param {number} share Of the largest net, from -1 to 1.
 * @param {number} rowHeight
 */
function drawBar(context, share, rowHeight) {
  const width = Math.abs(share) * BARS.reach;
  const x = share < 0 ? BARS.middle - width : BARS.middle;
  fillBox(context, { x, y: -10, width, height: 20 }, share < 0 ? "#e08a88" : "#4fae7f", 5);
  fillBox(context, { x: BARS.middle - 1, y: -rowHeight / 2, width: 2, height: rowHeight }, COLOURS.line, 0);
}

/**
 * @param {Context} context
 * @param {Standing} standing
 * @param {number} played
 */
function drawNights(context, { nights, won }, played) {
  const style = { size: 29, colour: COLOURS.soft, room: COLUMNS.room, whole: true };
  write(context, t("picture.attended", { nights, played }), COLUMNS.nights, 0, { ...style, align: "center" });
  if (won) fillBox(context, { x: COLUMNS.won - 38, y: -20, width: 76, height: 40 }, COLOURS.goldWash, 20);
  const emphasis = won ? { weight: 700, colour: COLOURS.onGold } : {};
  write(context, grouped(won), COLUMNS.won, 0, { ...style, ...emphasis, align: "center" });
}

/** @param {Context} context */
function drawCorrectionsTag(context) {
  const width = 220;
  fillBox(context, { x: BARS.middle - width / 2, y: -20, width, height: 40 }, COLOURS.line, 20);
  const style = { size: 24, weight: 600, colour: COLOURS.soft, room: width - 24, whole: true };
  write(context, t("ledger.nights.corrections_only"), BARS.middle, 0, { ...style, align: "center" });
}

/** @param {number} net */
function colourOfNet(net) {
  if (net > 0) return COLOURS.won;
  return net < 0 ? COLOURS.lost : COLOURS.soft;
}
