// What this device saw of a table's last few shuffles.

/** @import { ShownResult } from "../../net/wire.js" */
/** @import { ShuffleVerdict } from "./proof-mark.js" */
import { recall, remember } from "../../lib/store.js";

/**
 * What is stored for one hand.
 * @typedef {object} Notes
 * @property {string} [player] Whose notes they are. A device can become another player's.
 * @property {string} [commitment]
 * @property {string[]} [offered] Every share that this device sent, whether or not it heard back.
 * @property {string} [entropy] This device's share, once the server has taken it.
 * @property {boolean} [unsure] The share may since have been replaced from another device.
 * @property {string[]} [cards] All that this player was dealt.
 * @property {ShuffleVerdict} [verdict]
 */

/**
 * @param {string} table
 * @returns {Record<number, Notes>} By hand.
 */
export function shuffleNotes(table) {
  return recall(`witness:${table}`, {});
}

/**
 * @param {string} table
 * @param {Record<number, Notes>} notes
 */
export function saveShuffleNotes(table, notes) {
  remember(`witness:${table}`, notes);
}

/**
 * Whether a share from this device went into a hand's shuffle.
 * @param {Notes} notes
 * @param {ShownResult} result
 */
export function hasOwnShare({ entropy, offered = [] }, { players }) {
  return players.some((player) => [entropy, ...offered].includes(player.entropy));
}
