// The bands of a hand's picture: its boards, each player's rows, and the mark of a void.

/** @import { Block, Context, Person } from "./drawing.js" */
import { isolated, t } from "../../../lib/language.js";
import { signed } from "../../../text/formats.js";
import { CARD_HEIGHT, drawCard } from "./card-faces.js";
import { COLOURS, drawAt, drawAvatar, fillBox, GAP, PADDING, raisedBox, WIDTH, write } from "./drawing.js";

/**
 * @typedef {{cards: string[], caption: string}} Row
 * @typedef {Person & {net: number, rows: Row[], remarks: string, fouled: boolean}} Seat
 */

const CARD = 86;
const SIDE_BY_SIDE = CARD + 5;
const BETWEEN_ROWS = 26;
const ROWS_HEIGHT = CARD * CARD_HEIGHT + 40;
const MOST_CARDS_BESIDE_NAME = 7;

/**
 * @param {string[][]} boards
 * @returns {Block | null}
 */
export function boardsBlock(boards) {
  if (!boards.length) return null;
  const width = CARD + (boards[0].length - 1) * SIDE_BY_SIDE;
  const top = 46;
  return {
    height: top + CARD * CARD_HEIGHT + 12,
    draw(context) {
      for (const [index, board] of boards.entries()) {
        const x = boards.length > 1 ? index * (WIDTH - width) : (WIDTH - width) / 2;
        const title = boards.length > 1 ? t("showdown.board", { number: index + 1 }) : t("picture.board");
        write(context, title, x + width / 2, 20, { size: 26, weight: 700, colour: COLOURS.gold, align: "center" });
        drawAt(context, x, top, () => drawCards(context, board, SIDE_BY_SIDE));
      }
    },
  };
}

/**
 * A short hand lies beside its player's name, and a long one under it.
 * @param {Seat} seat
 * @returns {Block}
 */
export function seatBlock(seat) {
  const isShort = seat.rows.flatMap(({ cards }) => cards).length <= MOST_CARDS_BESIDE_NAME;
  const [left, top] = isShort ? [372, GAP] : [PADDING, 88];
  const height = top + ROWS_HEIGHT + 6;
  return {
    height,
    draw(context) {
      fillBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.shade);
      drawAvatar(context, seat, PADDING + 25, 46, 25);
      if (isShort) drawLabelBeside(context, seat, left - GAP);
      else drawLabelAbove(context, seat);
      drawAt(context, left, top, () => drawRows(context, seat, WIDTH - PADDING - left));
    },
  };
}

/** @returns {Block} */
export function voidedBlock() {
  const height = 150;
  return {
    height,
    draw(context) {
      raisedBox(context, { x: 0, y: 0, width: WIDTH, height }, COLOURS.lost);
      const room = WIDTH - 2 * PADDING;
      write(context, t("record.voided_mark"), WIDTH / 2, 56, { size: 68, weight: 800, align: "center", room });
      write(context, t("picture.voided_note"), WIDTH / 2, 116, { size: 28, align: "center", room });
    },
  };
}

/**
 * @param {Context} context
 * @param {Seat} seat
 * @param {number} right
 */
function drawLabelBeside(context, { name, net, remarks, fouled }, right) {
  write(context, isolated(name), 92, 46, { size: 38, weight: 700, room: right - 92 });
  write(context, signed(net), PADDING, 106, netStyle(net));
  write(context, remarks, PADDING, 154, { ...remarksStyle(fouled), room: right - PADDING });
}

/**
 * @param {Context} context
 * @param {Seat} seat
 */
function drawLabelAbove(context, { name, net, remarks, fouled }) {
  const left = 92 + GAP + write(context, isolated(name), 92, 46, { size: 38, weight: 700, room: 320 });
  const netWidth = write(context, signed(net), WIDTH - PADDING, 46, { ...netStyle(net), align: "right" });
  write(context, remarks, left, 48, { ...remarksStyle(fouled), room: WIDTH - PADDING - netWidth - GAP - left });
}

/** @param {number} net */
function netStyle(net) {
  const colour = net < 0 ? COLOURS.lostOnFelt : COLOURS.wonOnFelt;
  return { size: 54, weight: 800, colour: net === 0 ? COLOURS.onFelt : colour, room: 240, whole: true };
}

/** @param {boolean} fouled */
function remarksStyle(fouled) {
  return { size: 27, weight: 700, colour: fouled ? COLOURS.lostOnFelt : COLOURS.gold };
}

/**
 * The cards of a row overlap as much as they must.
 * @param {Context} context
 * @param {Seat} seat
 * @param {number} room
 */
function drawRows(context, { rows, fouled }, room) {
  const overlaps = rows.flatMap(({ cards }) => cards.slice(1)).length;
  const step = (room - rows.length * (CARD + BETWEEN_ROWS) + BETWEEN_ROWS) / overlaps;
  for (const { cards, caption } of rows) {
    const width = CARD + (cards.length - 1) * step;
    drawCards(context, cards, step);
    if (fouled) fillBox(context, { x: 0, y: 0, width, height: CARD * CARD_HEIGHT }, "#04211666", 9);
    const style = { size: 23, colour: COLOURS.softOnFelt, room: width + GAP, whole: true };
    write(context, caption, width / 2, ROWS_HEIGHT - 17, { ...style, align: "center" });
    context.translate(width + BETWEEN_ROWS, 0);
  }
}

/**
 * @param {Context} context
 * @param {string[]} cards
 * @param {number} step
 */
function drawCards(context, cards, step) {
  for (const [index, card] of cards.entries()) {
    const covered = step < CARD && index < cards.length - 1;
    drawAt(context, index * step, 0, () => drawCard(context, card, CARD, covered));
  }
}
