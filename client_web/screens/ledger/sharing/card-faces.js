// Playing cards on a canvas. Each has its rank and suit in the corner, so that it can be read when overlapped.

/** @import { Context } from "./drawing.js" */
import { isJoker, suitOf } from "../../../games/cards.js";
import { prefs } from "../../../lib/prefs.js";
import { PRINTED_RANKS } from "../../../widgets/ui/cards.js";
import { drawAt, fade, fillCircle, raisedBox, write } from "./drawing.js";

/** A card's height, for a width of 1. */
export const CARD_HEIGHT = 1.36;

/** @type {Record<string, string>} */
const TWO_COLOURS = { s: "#181c1f", c: "#181c1f", h: "#c8202f", d: "#c8202f", x: "#6b2fc4" };
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, d: "#1458c9", c: "#0d7a38" };
const SYMBOL_SIZE = 100;

/**
 * Draw a card from 0, 0.
 * @param {Context} context
 * @param {string} card
 * @param {number} width
 * @param {boolean} [covered] Another will lie over its right side.
 */
export function drawCard(context, card, width, covered = false) {
  const height = width * CARD_HEIGHT;
  const suit = suitOf(card);
  const colour = (prefs.deck === "four" ? FOUR_COLOURS : TWO_COLOURS)[suit];
  const paper = fade(context, height, "#fff", isJoker(card) ? "#e6d5ff" : "#f3eee0");
  raisedBox(context, { x: 0, y: 0, width, height }, paper, width * 0.11);
  write(context, PRINTED_RANKS[card[0]] ?? card[0], width * 0.27, width * 0.28, {
    size: width * 0.46,
    weight: 700,
    colour,
    align: "center",
    room: width * 0.46,
    whole: true,
  });
  drawAt(context, width * 0.11, width * 0.52, () => drawSuit(context, suit, width * 0.32, colour));
  if (covered) return;
  drawAt(context, width * 0.44, height - width * 0.57, () => drawSuit(context, suit, width * 0.48, colour));
}

/**
 * The shapes are those of the page's own cards.
 * @param {Context} context
 * @param {string} suit
 * @param {number} size
 * @param {string} colour
 */
function drawSuit(context, suit, size, colour) {
  context.scale(size / SYMBOL_SIZE, size / SYMBOL_SIZE);
  context.fillStyle = colour;
  for (const shape of document.querySelectorAll(`#suit-${suit} > *`)) {
    if (shape instanceof SVGCircleElement) {
      fillCircle(context, shape.cx.baseVal.value, shape.cy.baseVal.value, shape.r.baseVal.value, colour);
    } else {
      context.fill(new Path2D(shape.getAttribute("d") ?? ""));
    }
  }
}
