// The library in localStorage. Each entry has its own key, so two tabs never write over each other's entries.

/** @import { Entry } from "./entry.js" */
/** @import { SavedHand } from "./hand.js" */
import { toHex } from "../../../lib/hex.js";
import { sha256 } from "../../../lib/sha256.js";
import { recall, remember } from "../../../lib/store.js";
import { checkedEntry } from "./checks.js";
import { identityOf, releasedHand } from "./hand.js";

export const KEY_PREFIX = "twinboard:library";

const ENTRY_PREFIX = `${KEY_PREFIX}:`;
const ID_LENGTH = 20;
// A large library must leave room for this device's sign-ins and receipts.
const RESERVE = { key: "twinboard:reserve", length: 100_000 };

/** @param {SavedHand} hand */
export function idOf(hand) {
  return toHex(sha256(new TextEncoder().encode(identityOf(hand)))).slice(0, ID_LENGTH);
}

/** @returns {Map<string, Entry>} By id. What cannot be read is left where it is. */
export function readEntries() {
  const entries = new Map();
  for (const item of releasedItems()) {
    const entry = releasedEntry(item);
    if (entry) entries.set(idOf(entry.hand), entry);
  }
  const keys = orNull(() => Object.keys(localStorage)) ?? [];
  for (const key of keys.filter((each) => each.startsWith(ENTRY_PREFIX))) {
    const entry = orNull(() => checkedEntry(JSON.parse(localStorage.getItem(key) ?? "")));
    if (entry) entries.set(key.slice(ENTRY_PREFIX.length), entry);
  }
  return entries;
}

/**
 * Writes all of them, or none.
 * @param {Map<string, Entry>} entries
 * @returns {boolean} False if the storage is full or blocked.
 */
export function writeEntries(entries) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [id, entry] of entries) {
      const key = ENTRY_PREFIX + id;
      const before = localStorage.getItem(key);
      localStorage.setItem(key, JSON.stringify(entry));
      replaced.push([key, before]);
    }
    localStorage.setItem(RESERVE.key, " ".repeat(RESERVE.length));
    localStorage.removeItem(RESERVE.key);
    return true;
  } catch {
    for (const [key, before] of replaced.toReversed()) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return false;
  }
}

/** @param {string} id */
export function eraseEntry(id) {
  orNull(() => localStorage.removeItem(ENTRY_PREFIX + id));
  const items = releasedItems();
  const others = items.filter((item) => {
    const entry = releasedEntry(item);
    return !entry || idOf(entry.hand) !== id;
  });
  if (others.length < items.length) remember("library", others);
}

/** @returns {{game: string, cards: string}[]} The first release's list, newest first. */
function releasedItems() {
  /** @type {unknown} */
  const items = recall("library", []);
  return Array.isArray(items) ? items : [];
}

/** @param {{game: string, cards: string}} item */
function releasedEntry(item) {
  return orNull(() => checkedEntry({ hand: releasedHand(item) }));
}

/**
 * @template T
 * @param {() => T} work
 */
function orNull(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
