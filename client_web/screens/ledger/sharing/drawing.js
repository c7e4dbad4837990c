// Text and shapes on a canvas, in the product's colours. A picture looks the same whatever the viewer's theme.

/**
 * @typedef {CanvasRenderingContext2D} Context
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{name: string, initial: string, hue: number}} Person
 */

/**
 * A band of a picture, `WIDTH` wide, which draws itself from 0, 0.
 * @typedef {{height: number, draw: (context: Context) => void}} Block
 */

/**
 * @typedef {object} TextStyle
 * @property {number} size
 * @property {number} [weight]
 * @property {boolean} [serif]
 * @property {string} [colour]
 * @property {CanvasTextAlign} [align]
 * @property {number} [room] Text that is wider is made a little smaller, and then cut short.
 * @property {boolean} [whole] It is never cut, however small it must be.
 */

export const WIDTH = 952;
export const GAP = 20;
export const PADDING = 28;
export const COLOURS = {
  paper: "#fffdf8",
  line: "#e9e3d4",
  ink: "#1b2420",
  soft: "#56615b",
  won: "#0b6637",
  lost: "#a81f2b",
  gold: "#f2c14e",
  goldWash: "#fbeec6",
  onGold: "#231a02",
  shade: "#04211699",
  onFelt: "#fffdf8",
  softOnFelt: "#c4e0d2",
  wonOnFelt: "#8cf0b8",
  lostOnFelt: "#ffb0ab",
};

const ENDS_WITH_OPENING_BRACKET = /[\p{Ps}\p{Pi}]$/u;
const RADIUS = 24;
const SMALLEST_SCALE = 0.72;
// From the middle of a capital down to its baseline. Browsers disagree on where `textBaseline` puts the middle.
const BASELINE = 0.355;

const page = getComputedStyle(document.documentElement);
const FONTS = { plain: page.fontFamily, serif: page.getPropertyValue("--serif") };
const letters = new Intl.Segmenter();
const words = new Intl.Segmenter(undefined, { granularity: "word" });
const ruler = newContext(1, 1);

/**
 * @param {number} width
 * @param {number} height
 */
export function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // It is drawn once and read back, so a graphics card would only add copying.
  return /** @type {Context} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {string} text
 * @param {TextStyle} style
 */
export function widthOf(text, style) {
  ruler.font = fontOf(style);
  return ruler.measureText(text).width;
}

/**
 * Write one line, centred on the height `y`, and return its width.
 * @param {Context} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {TextStyle} style
 */
export function write(context, text, x, y, style) {
  const { room = Infinity, whole = false, colour = COLOURS.onFelt, align = "left" } = style;
  const scale = Math.max(Math.min(1, room / widthOf(text, style)), whole ? 0 : SMALLEST_SCALE);
  const fitted = { ...style, size: Math.floor(style.size * scale) };
  const shown = scale > SMALLEST_SCALE || whole ? text : shortened(text, room, fitted);
  context.font = fontOf(fitted);
  context.fillStyle = colour;
  context.textAlign = align;
  context.fillText(shown, x, y + fitted.size * BASELINE);
  return widthOf(shown, fitted);
}

/**
 * @param {string} text
 * @param {number} room
 * @param {TextStyle} style
 */
export function shortened(text, room, style) {
  if (widthOf(text, style) <= room) return text;
  const kept = [...letters.segment(text)].map(({ segment }) => segment);
  while (kept.length > 1 && widthOf(`${kept.join("")}…`, style) > room) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}

/**
 * Break a sentence into lines. Punctuation stays with its word.
 * @param {string} text
 * @param {number} room
 * @param {TextStyle} style
 */
export function wrapped(text, room, style) {
  const lines = [""];
  for (const { segment, isWordLike } of words.segment(text)) {
    const line = lines[lines.length - 1];
    const mayBreak = isWordLike && !ENDS_WITH_OPENING_BRACKET.test(line);
    if (mayBreak && widthOf(line + segment, style) > room) lines.push("");
    lines[lines.length - 1] += segment;
  }
  return lines;
}

/**
 * @param {Context} context
 * @param {Box} box
 * @param {string | CanvasGradient} fill
 * @param {number} [radius]
 */
export function fillBox(context, { x, y, width, height }, fill, radius = RADIUS) {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fillStyle = fill;
  context.fill();
}

/**
 * A box that casts a shadow. It has no blur, which is slow to draw.
 * @param {Context} context
 * @param {Box} box
 * @param {string | CanvasGradient} fill
 * @param {number} [radius]
 */
export function raisedBox(context, box, fill, radius = RADIUS) {
  fillBox(context, { ...box, y: box.y + radius / 4 }, "#00000040", radius);
  fillBox(context, box, fill, radius);
}

/**
 * @param {Context} context
 * @param {number} height
 * @param {string} top
 * @param {string} bottom
 */
export function fade(context, height, top, bottom) {
  const gradient = context.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

/**
 * @param {Context} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} fill
 */
export function fillCircle(context, x, y, radius, fill) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

/**
 * @param {Context} context
 * @param {Person} person
 * @param {number} x Its centre's.
 * @param {number} y
 * @param {number} radius
 */
export function drawAvatar(context, person, x, y, radius) {
  fillCircle(context, x, y, radius, colourOf(person));
  write(context, person.initial, x, y, { size: radius, weight: 700, colour: COLOURS.onGold, align: "center" });
}

/** @param {Person} person */
export function colourOf({ hue }) {
  return `hsl(${hue} 72% 76%)`;
}

/**
 * Draw with 0, 0 moved to a point.
 * @param {Context} context
 * @param {number} x
 * @param {number} y
 * @param {(context: Context) => void} draw
 */
export function drawAt(context, x, y, draw) {
  context.save();
  context.translate(x, y);
  draw(context);
  context.restore();
}

/** @param {TextStyle} style */
function fontOf({ size, weight = 400, serif = false }) {
  return `${weight} ${size}px ${serif ? FONTS.serif : FONTS.plain}`;
}
