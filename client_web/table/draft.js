// A set in the making. It knows row sizes, and nothing of any game's rules.

/** @import { Rows } from "../types.js" */

/** @typedef {(string | null)[]} Slots All rows, end to end. */

export class Draft {
  /** @type {Slots[]} */
  #earlier = [];
  /** @type {string | null} A placed card that waits for its swap. */
  picked = null;
  /** @type {number | null} An empty slot chosen for the next card. */
  aimed = null;

  /** @param {string[]} cards @param {number[]} sizes @param {Slots} saved @param {() => void} changed */
  constructor(cards, sizes, saved, changed) {
    this.cards = cards;
    this.rowOfSlot = sizes.flatMap((size, row) => Array(size).fill(row));
    /** @type {Slots} */
    this.slots = this.rowOfSlot.map(() => null);
    this.adopt(saved);
    this.changed = changed;
  }

  get loose() {
    return this.cards.filter((card) => !this.slots.includes(card));
  }

  get complete() {
    return this.slots.every(Boolean);
  }

  get canUndo() {
    return this.#earlier.length > 0 || this.slots.some(Boolean);
  }

  /** Where the next tapped card goes; -1 once the set is complete. */
  get nextSlot() {
    return this.aimed ?? this.slots.indexOf(null);
  }

  /** @returns {Rows} */
  get rows() {
    const [top, middle, bottom] = [0, 1, 2].map((row) =>
      this.slots.flatMap((card, slot) => (card && this.rowOfSlot[slot] === row ? card : [])),
    );
    return { top, middle, bottom };
  }

  /** @param {string} card */
  tapCard(card) {
    if (this.picked && this.picked !== card) this.put(card, this.slots.indexOf(this.picked));
    else if (this.aimed !== null || !this.slots.includes(card)) this.put(card, this.nextSlot);
    else this.picked = this.picked ? null : card;
  }

  /** @param {number} slot An empty one. */
  tapSlot(slot) {
    if (this.picked) this.put(this.picked, slot);
    else this.aimed = this.aimed === slot ? null : slot;
  }

  /** Move a card to a slot, swapping with whatever is there. @param {string} card @param {number} slot */
  put(card, slot) {
    const slots = [...this.slots];
    const from = slots.indexOf(card);
    if (from >= 0) slots[from] = slots[slot];
    slots[slot] = card;
    // Once only one row has room, the remaining cards have nowhere else to go.
    const rest = this.cards.filter((each) => !slots.includes(each));
    const open = new Set(this.rowOfSlot.filter((_, index) => !slots[index]));
    this.#become(open.size === 1 && from < 0 ? slots.map((each) => each ?? rest.shift() ?? null) : slots);
  }

  /** @param {string} card */
  takeBack(card) {
    this.#become(this.slots.map((each) => (each === card ? null : each)));
  }

  /** Take over what another tab has set. @param {Slots} slots */
  adopt(slots) {
    if (slots.length === this.slots.length && slots.every((card) => !card || this.cards.includes(card)))
      this.slots = slots;
  }

  /** A draft that was saved has no history, so undoing it clears it. */
  undo() {
    this.#become(this.#earlier.pop() ?? this.slots.map(() => null), false);
  }

  /** @param {Slots} slots */
  #become(slots, undoable = true) {
    if (undoable && String(slots) !== String(this.slots)) this.#earlier.push(this.slots);
    this.slots = slots;
    this.picked = this.aimed = null;
    this.changed();
  }
}
