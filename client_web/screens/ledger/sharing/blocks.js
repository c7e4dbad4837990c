// The smaller bands of a picture: its heading, its winner, highlights, transfers and notes.

/** @import { Block, Context, Person } from "./drawing.js" */
import { isolated, t } from "../../../lib/language.js";
import { grouped, signed } from "../../../text/formats.js";
import { listed } from "../../../text/words.js";
import { drawCard } from "./card-faces.js";
import {
  COLOURS,
  drawAt,
  fade,
  fillBox,
  fillCircle,
  GAP,
  PADDING,
  raisedBox,
  shortened,
  WIDTH,
  widthOf,
  wrapped,
  write,
} from "./drawing.js";

/**
 * @typedef {{club: string, title: string, details: string}} Heading
 * @typedef {{label: string, people: Person[], net: number}} Winners
 * @typedef {{label: string, name: string, value: string, when: string}} Highlight
 * @typedef {{payer: string, receiver: string, points: number}} Transfer
 */

const MOST_IN_ONE_COLUMN = 10;
const CROWN = new Path2D("M-34 20-42-20-19-2 0-32 19-2 42-20 34 20ZM-34 26H34V35H-34Z");

/**
 * @param {Heading} heading
 * @param {{aces: boolean}} options They are an ornament, which beside a hand could be taken for part of it.
 * @returns {Block}
 */
export function headingBlock({ club, title, details }, { aces }) {
  const room = aces ? WIDTH - 190 : WIDTH;
  return {
    height: 186,
    draw(context) {
      write(context, isolated(club), 0, 20, { size: 40, weight: 700, colour: COLOURS.gold, room });
      write(context, isolated(title), 0, 90, { size: 72, weight: 700, serif: true, room });
      write(context, details, 0, 158, { size: 31, colour: COLOURS.softOnFelt, room: WIDTH, whole: true });
      if (!aces) return;
      drawTiltedCard(context, "As", WIDTH - 166, 14, -0.2);
      drawTiltedCard(context, "Ah", WIDTH - 84, -6, 0.18);
    },
  };
}

/**
 * @param {Context} context
 * @param {string} card
 * @param {number} x
 * @param {number} y
 * @param {number} angle
 */
function drawTiltedCard(context, card, x, y, angle) {
  drawAt(context, x, y, () => {
    context.rotate(angle);
    drawCard(context, card, 84);
  });
}

/**
 * It is the part that can still be read in a thumbnail.
 * @param {Winners} winners
 * @returns {Block}
 */
export function winnersBlock({ label, people, net }) {
  const height = 184;
  const middle = height / 2;
  const left = 176;
  const ink = { weight: 800, colour: COLOURS.onGold };
  return {
    height,
    draw(context) {
      raisedBox(context, { x: 0, y: 0, width: WIDTH, height }, fade(context, height, "#fbdd85", "#e9b035"));
      fillCircle(context, middle, middle, 62, COLOURS.onGold);
      context.fillStyle = COLOURS.gold;
      drawAt(context, middle, middle - 4, () => context.fill(CROWN));
      const right = WIDTH - PADDING - 8;
      const netWidth = write(context, signed(net), right, middle, {
        ...ink,
        size: 116,
        align: "right",
        room: 340,
        whole: true,
      });
      const room = right - netWidth - PADDING - left;
      write(context, label, left, 48, { size: 30, weight: 700, colour: "#5f4506", room });
      write(context, listed(people.map(({ name }) => name)), left, 114, { ...ink, size: 78, room });
    },
  };
}

/**
 * @param {Highlight[]} highlights
 * @returns {Block | null}
 */
export function highlightsBlock(highlights) {
  if (!highlights.length) return null;
  const width = (WIDTH + GAP) / highlights.length - GAP;
  const height = highlights.some(({ when }) => when) ? 160 : 124;
  const room = width - 2 * PADDING;
  /**
   * @param {Context} context
   * @param {Highlight} highlight
   */
  const drawTile = (context, { label, name, value, when }) => {
    fillBox(context, { x: 0, y: 0, width, height }, COLOURS.shade);
    write(context, label, PADDING, 36, { size: 26, weight: 700, colour: COLOURS.gold, room });
    const figure = { size: 44, weight: 800, room: room / 2, whole: true };
    const taken = write(context, value, width - PADDING, 82, { ...figure, align: "right" });
    write(context, isolated(name), PADDING, 82, { size: 40, weight: 600, room: room - taken - GAP });
    write(context, when, PADDING, 128, { size: 24, colour: COLOURS.softOnFelt, room });
  };
  return {
    height,
    draw(context) {
      for (const [index, highlight] of highlights.entries()) {
        drawAt(context, index * (width + GAP), 0, () => drawTile(context, highlight));
      }
    },
  };
}

/**
 * In two columns, unless that would cut names short and there is height to spare.
 * @param {Transfer[]} transfers
 * @returns {Block | null}
 */
export function transfersBlock(transfers) {
  if (!transfers.length) return null;
  const columns = transfers.length > MOST_IN_ONE_COLUMN || transfers.every(fitsHalfTheWidth) ? 2 : 1;
  const rows = Math.ceil(transfers.length / columns);
  const [top, rowHeight] = [62, 50];
  const height = top + rows * rowHeight + 16;
  const pitch = (WIDTH + GAP) / columns;
  const width = pitch - GAP - 2 * PADDING;
  /**
   * @param {Context} context
   * @param {Transfer} transfer
   */
  const drawTransfer = (context, { payer, receiver, points }) => {
    const figure = { size: 34, weight: 800, room: width / 3, whole: true };
    const room = width - GAP - write(context, grouped(points), width, 0, { ...figure, align: "right" });
    // Each name is cut by itself, so that a long first one cannot push the second out.
    const style = { size: 31, room, whole: true };
    const [from, to] = [payer, receiver].map((name) => shortened(name, room * 0.6, style));
    write(context, t("picture.gives", { payer: from, receiver: to }), 0, 0, style);
  };
  return {
    height,
    draw(context) {
      fillBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.shade);
      write(context, t("ledger.transfers.title"), PADDING, 36, { size: 26, weight: 700, colour: COLOURS.gold });
      for (const [index, transfer] of transfers.entries()) {
        const x = PADDING + Math.floor(index / rows) * pitch;
        drawAt(context, x, top + ((index % rows) + 0.5) * rowHeight, () => drawTransfer(context, transfer));
      }
    },
  };
}

/** @param {Transfer} transfer */
function fitsHalfTheWidth({ payer, receiver, points }) {
  const line = `${t("picture.gives", { payer, receiver })} ${grouped(points)}`;
  return widthOf(line, { size: 28 }) < WIDTH / 2 - 3 * PADDING;
}

/**
 * @param {string[]} notes
 * @returns {Block | null}
 */
export function notesBlock(notes) {
  if (!notes.length) return null;
  const style = { size: 27, colour: COLOURS.onGold };
  const lines = notes.flatMap((note) => wrapped(note, WIDTH - 3 * PADDING, style));
  const lineHeight = 38;
  const height = lines.length * lineHeight + 2 * GAP;
  return {
    height,
    draw(context) {
      fillBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.goldWash);
      for (const [index, line] of lines.entries()) {
        write(context, line, PADDING, GAP + (index + 0.5) * lineHeight, style);
      }
    },
  };
}
