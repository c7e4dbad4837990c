// Lays blocks one under another on the felt, and makes a PNG of them.

/** @import { Block, Context } from "./drawing.js" */
import { COLOURS, drawAt, fade, GAP, newContext, WIDTH, write } from "./drawing.js";

/**
 * `url` holds the picture itself, since chat apps' browsers cannot save one from a `blob:` address.
 * @typedef {{url: string, png: Blob, width: number, height: number}} Picture
 */

const MARGIN = 64;
const FOOT = 96;
const RAIL = 18;

/**
 * @param {(Block | false | null)[]} wanted Those that do not apply are left out.
 * @returns {Promise<Picture>}
 */
export async function pictureOf(wanted) {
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

  /** @type {Blob | null} */
  const png = await new Promise((encoded) => context.canvas.toBlob(encoded, "image/png"));
  // iOS limits the memory of all canvases together, and is slow to free one that still has its size.
  context.canvas.height = 0;
  if (!png) throw new Error("The browser made no picture of the canvas.");
  return { url: await dataUrlOf(png), png, width, height };
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataUrlOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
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

  context.beginPath();
  context.roundRect(RAIL, RAIL, width - 2 * RAIL, height - 2 * RAIL, 44);
  // A fade from top to bottom is far quicker to draw and to compress than a round one.
  context.fillStyle = fade(context, height, "#1b7452", "#0c4632");
  context.fill();
  context.lineWidth = 3;
  context.strokeStyle = "#d9b25f";
  context.stroke();
}
