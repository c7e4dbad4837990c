import { h } from "../../lib/dom.js";
import { isBot } from "../../net/players.js";

/** @typedef {{players: {player: string}[]}} Roster A club's players, in the order that they joined. */

const HUES = [28, 215, 330, 160, 275, 55, 190, 0, 100, 245];
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;
const characters = new Intl.Segmenter();

/** @type {Roster} For players who are in no club. */
export const NO_ROSTER = { players: [] };

/**
 * Each player keeps one colour, set by when they joined.
 * @param {Roster} roster
 * @param {string} player
 */
export function hueOf(roster, player) {
  const index = roster.players.findIndex((each) => each.player === player);
  return HUES[Math.max(0, index) % HUES.length];
}

/**
 * A name's first letter, digit or emoji. An emoji, such as a flag, may be several code points.
 * @param {string} name
 */
export function initialOf(name) {
  for (const { segment } of characters.segment(name)) {
    if (EMOJI.test(segment)) return segment;
    const letter = LETTER_OR_DIGIT.exec(segment.toUpperCase());
    if (letter) return letter[0];
  }
  return "?";
}

/** @param {{player: string, name: string}} person */
export function avatarInitial({ player, name }) {
  return isBot(player) ? "🤖" : initialOf(name);
}

/**
 * @param {Roster} roster
 * @param {{player: string, name: string}} person
 */
export function avatar(roster, { player, name }) {
  const initial = avatarInitial({ player, name });
  return h("span.avatar", { "aria-hidden": true, "data-initial": initial, style: { "--hue": hueOf(roster, player) } });
}
