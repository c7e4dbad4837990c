// This device's saved hands. Every change starts from what is stored now, which another tab may have changed.

/** @import { Entry } from "./entry.js" */
/** @import { SavedHand } from "./hand.js" */
import { edited, merged, newEntry } from "./entry.js";
import { eraseEntry, idOf, readEntries, writeEntries } from "./storage.js";

export class Library {
  /** @type {Map<string, Entry> | null} */
  #byId = null;
  /** @type {Entry[] | null} */
  #newestFirst = null;
  /** @type {Map<string, Entry>} What the browser would not store. It lasts until the page closes. */
  #unstored = new Map();
  /** @type {Entry[]} What this page has removed, latest last. */
  #removed = [];

  get entries() {
    this.#newestFirst ??= [...this.#all.values()].sort((a, b) => timeOf(b) - timeOf(a));
    return this.#newestFirst;
  }

  get unstoredCount() {
    return this.#unstored.size;
  }

  get lastRemoved() {
    return this.#removed.at(-1);
  }

  /** @param {SavedHand} hand */
  find(hand) {
    return this.#all.get(idOf(hand));
  }

  refresh() {
    this.#byId = null;
    this.#newestFirst = null;
  }

  /**
   * A hand that was just removed comes back with its note.
   * @param {SavedHand} hand
   * @returns {boolean} Whether the browser stored it.
   */
  save(hand) {
    this.refresh();
    const id = idOf(hand);
    const removed = this.#removed.filter((entry) => idOf(entry.hand) === id);
    this.#removed = this.#removed.filter((entry) => !removed.includes(entry));
    const kept = [...removed, this.find(hand)].filter((entry) => entry !== undefined);
    return this.#put([...kept, newEntry(hand)].reduce(merged));
  }

  /**
   * @param {Entry} before As it was when the edit began. It need not be in the library.
   * @param {Pick<Entry, "note" | "tags">} after
   * @returns {boolean} Whether the browser stored it.
   */
  edit(before, after) {
    this.refresh();
    return this.#put(edited(this.find(before.hand) ?? before, before, after));
  }

  /** @param {SavedHand} hand */
  remove(hand) {
    this.refresh();
    const entry = this.find(hand);
    if (entry) this.#removed.push(entry);
    this.#unstored.delete(idOf(hand));
    eraseEntry(idOf(hand));
    this.#storeWhatFits();
  }

  forgetRemoved() {
    this.#removed = [];
  }

  /**
   * @param {Entry[]} incoming
   * @returns {{added: number, changed: number, same: number} | null} Null if they do not fit, and nothing has changed.
   */
  merge(incoming) {
    this.refresh();
    const counts = { added: 0, changed: 0, same: 0 };
    /** @type {Map<string, Entry>} */
    const changes = new Map();
    for (const entry of incoming) {
      const id = idOf(entry.hand);
      const kept = changes.get(id) ?? this.#all.get(id);
      const result = kept ? merged(kept, entry) : entry;
      const isSame = kept && JSON.stringify(result) === JSON.stringify(kept);
      if (!isSame) changes.set(id, result);
      if (kept) counts[isSame ? "same" : "changed"] += 1;
      else counts.added += 1;
    }
    if (changes.size > 0 && !writeEntries(changes)) return null;
    for (const id of changes.keys()) this.#unstored.delete(id);
    this.refresh();
    return counts;
  }

  get #all() {
    this.#byId ??= new Map([...readEntries(), ...this.#unstored]);
    return this.#byId;
  }

  /** @param {Entry} entry */
  #put(entry) {
    const id = idOf(entry.hand);
    this.#unstored.set(id, entry);
    this.#storeWhatFits();
    return !this.#unstored.has(id);
  }

  #storeWhatFits() {
    for (const [id, entry] of this.#unstored) {
      if (writeEntries(new Map([[id, entry]]))) this.#unstored.delete(id);
    }
    this.refresh();
  }
}

/** @param {Entry} entry */
function timeOf({ saved }) {
  return saved ? Date.parse(saved) : 0;
}
