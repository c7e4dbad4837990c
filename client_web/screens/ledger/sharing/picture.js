// Lays blocks one under another on the felt, and makes a PNG of them.

/** @import { Block, Context } from "./drawing.js" */
import { COLOURS, drawAt, fade, GAP, newContext, WIDTH, write } from "./drawing.js";

/**
 * `url` holds the picture itself, since chat apps' browsers cannot save one from a `blob:` address.
 * @typedef {{url: string, bytes: Uint8Array<ArrayBuffer>, width: number, height: number}} Picture
 */

const MARGIN = 64;
const FOOT = 96;
const RAIL = 18;

/**
 * @param {(Block | false | null)[]} wanted Those that do not apply are left out.
 * @returns {Picture}
 */
export function pictureOf(wanted) {
  const blocks = wanted.flatMap((block) => block || []);
  const width = WIDTH + 2 * MARGIN;
  const height = Math.ceil(blocks.reduce((sum, block) => sum + block.height + GAP, MARGIN - GAP + FOOT));
  const context = newContext(width, height);
  drawTable(context, width, height);
  let y = MARGIN;
  for (const block of blocks) {
    drawAt(context, MARGIN, y, block.draw);
    y += block.height + GAP;
  }
  const signature = { size: 28, weight: 700, serif: true, colour: COLOURS.gold };
  write(context, "Twinboard", width / 2, height - (FOOT + RAIL) / 2, { ...signature, align: "center" });

  const url = context.canvas.toDataURL("image/png");
  // iOS limits the memory of all canvases together, and is slow to free one that still has its size.
  context.canvas.height = 0;
  const bytes = Uint8Array.from(atob(url.split(",")[1]), (character) => character.charCodeAt(0));
  return { url, bytes, width, height };
}

/**
 * Felt inside a wooden rail.
 * @param {Context} context
 * @param {number} width
 * @param {number} height
 */
function drawTable(context, width, height) {
  context.fillStyle = fade(context, height, "#563a27", "#382518");
  context.fillRect(0, 0, width, height);

  const felt = context.createRadialGradient(width / 2, width / 3, 0, width / 2, width / 3, Math.max(width, height));
  felt.addColorStop(0, "#1f7d58");
  felt.addColorStop(0.45, "#136246");
  felt.addColorStop(1, "#0c4632");
  context.beginPath();
  context.roundRect(RAIL, RAIL, width - 2 * RAIL, height - 2 * RAIL, 44);
  context.fillStyle = felt;
  context.fill();
  context.lineWidth = 3;
  context.strokeStyle = "#d9b25f";
  context.stroke();
}
