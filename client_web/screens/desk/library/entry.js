// A saved hand with its note and tags, and how two copies of one become one.

/** @import { SavedHand } from "./hand.js" */

/**
 * @typedef {object} Entry
 * @property {string | null} saved An ISO time. The first release kept none.
 * @property {string} note
 * @property {string[]} tags
 * @property {SavedHand} hand
 */

const BETWEEN_NOTES = "\n\n";

/**
 * @param {SavedHand} hand
 * @returns {Entry}
 */
export function newEntry(hand) {
  return { saved: new Date().toISOString(), note: "", tags: [], hand };
}

/**
 * Text as it is compared: without case, and with full-width letters narrow.
 * @param {string} text
 */
export function folded(text) {
  return text.normalize("NFKC").toLowerCase();
}

/** @param {string} typed Tags between commas. */
export function tagsIn(typed) {
  const tags = typed.split(/[,，、;；#＃\n]/).map((tag) => tag.trim().replaceAll(/\s+/g, " "));
  return distinctTags(tags.filter(Boolean));
}

/**
 * The first spelling of each.
 * @param {string[]} tags
 */
function distinctTags(tags) {
  /** @type {Map<string, string>} */
  const spellings = new Map();
  for (const tag of tags) {
    if (!spellings.has(folded(tag))) spellings.set(folded(tag), tag);
  }
  return [...spellings.values()];
}

/**
 * Both notes and all the tags. The set that was kept first stays.
 * @param {Entry} kept
 * @param {Entry} other The same hand.
 * @returns {Entry}
 */
export function merged(kept, other) {
  return {
    saved: kept.saved,
    note: bothNotes(kept.note, other.note),
    tags: distinctTags([...kept.tags, ...other.tags]),
    hand:
      "position" in kept.hand || "position" in other.hand
        ? kept.hand
        : { ...kept.hand, set: kept.hand.set ?? other.hand.set },
  };
}

/**
 * An edit, on top of whatever another tab has changed since it began.
 * @param {Entry} current
 * @param {Entry} before
 * @param {Pick<Entry, "note" | "tags">} after
 * @returns {Entry}
 */
export function edited(current, before, after) {
  const addedElsewhere = current.tags.filter((tag) => !before.tags.includes(tag));
  const notRemovedElsewhere = after.tags.filter((tag) => current.tags.includes(tag) || !before.tags.includes(tag));
  const tags = distinctTags([...notRemovedElsewhere, ...addedElsewhere]);
  if (after.note === before.note) return { ...current, tags };
  return { ...current, tags, note: current.note === before.note ? after.note : bothNotes(current.note, after.note) };
}

/**
 * The first note, and then the second's paragraphs that it lacks.
 * @param {string} first
 * @param {string} second
 */
function bothNotes(first, second) {
  if (!first) return second;
  const known = new Set(first.split(BETWEEN_NOTES));
  const added = second.split(BETWEEN_NOTES).filter((paragraph) => paragraph && !known.has(paragraph));
  return [first, ...added].join(BETWEEN_NOTES);
}
