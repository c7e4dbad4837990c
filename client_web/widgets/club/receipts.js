// The club's signed word for hands that this device saw, kept so that history cannot quietly lose one.

/** @import { ClubConnection } from "../../net/club-connection.js" */
/** @import { Receipt } from "../../net/wire.js" */
import { recall, remember } from "../../lib/store.js";
import { raiseAlarm } from "./alarm.js";

/**
 * This is also the file that `twinboard verify --receipts` reads.
 * @typedef {object} SavedReceipts
 * @property {string} club
 * @property {string} public_key
 * @property {Receipt[]} receipts
 * @property {string[]} known The hashes that have already been reported missing.
 */

// Each record's hash covers all before it, so the latest receipts vouch for the older ones.
const KEPT = 200;
const MOST_CHECKED = 2 * KEPT;

/**
 * @param {ClubConnection} club
 * @returns {SavedReceipts}
 */
export function savedReceipts(club) {
  const empty = { club: club.id, public_key: club.view?.public_key ?? "", receipts: [], known: [] };
  return recall(`receipts:${club.id}`, empty);
}

/**
 * @param {ClubConnection} club
 * @param {Receipt} receipt
 */
export function keepReceipt(club, receipt) {
  const saved = savedReceipts(club);
  if (saved.receipts.some((each) => each.hash === receipt.hash)) return;
  const all = [...saved.receipts, receipt];
  // A receipt that history has lost is evidence, so it is never dropped.
  const receipts = all.filter((each, index) => index >= all.length - KEPT || saved.known.includes(each.hash));
  remember(`receipts:${club.id}`, { ...saved, receipts });
  // All are checked at each sign-in. Until the next, only a number that does not go up is a sign of a lost record.
  const notEarlier = saved.receipts.filter((each) => each.seq >= receipt.seq && !saved.known.includes(each.hash));
  if (notEarlier.length) checkReceipts(club, [...notEarlier, receipt]);
}

/**
 * @param {ClubConnection} club
 * @param {Receipt[]} [receipts]
 * @returns {Promise<number | null>} How many are missing, or null if the server did not say.
 */
export async function checkReceipts(club, receipts = savedReceipts(club).receipts.slice(-MOST_CHECKED)) {
  if (!receipts.length) return 0;
  const reply = await club.insist("hashes", { seqs: receipts.map((each) => each.seq) }).catch(() => null);
  if (!reply) return null;
  const missing = receipts.filter((each, index) => reply.hashes[index] !== each.hash);
  reportOnce(club, missing);
  return missing.length;
}

/**
 * @param {ClubConnection} club
 * @param {Receipt[]} missing
 */
function reportOnce(club, missing) {
  const saved = savedReceipts(club);
  const unreported = missing.filter((each) => !saved.known.includes(each.hash));
  if (!unreported.length) return;
  remember(`receipts:${club.id}`, { ...saved, known: [...saved.known, ...unreported.map((each) => each.hash)] });
  raiseAlarm(club, "alarm.record_missing", { seq: unreported[0].seq });
}
