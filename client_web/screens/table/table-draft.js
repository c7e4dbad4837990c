// The player's draft at a table. This device keeps it for a reload and for its other tabs, and the server keeps a
// complete one to play if time runs out.

/** @import { Requests, TableView } from "../../net/wire.js" */
/** @import { Slots } from "../../widgets/play/draft.js" */
import { layoutOf } from "../../games/families.js";
import { redraw } from "../../lib/dom.js";
import { recall, remember } from "../../lib/store.js";
import { Draft } from "../../widgets/play/draft.js";

export class TableDraft {
  /** @type {Draft | null} Null while the player has no cards to place. */
  current = null;
  /** @type {TableView | null} */
  #view = null;
  #wasComplete = false;
  /** A page that was never touched must not withdraw what another device has set. */
  #hasWithdrawn = false;
  #sendToServer;
  #onNewCards;

  /**
   * @param {(fields: Requests["draft"]) => void} sendToServer
   * @param {() => void} onNewCards
   */
  constructor(sendToServer, onNewCards) {
    this.#sendToServer = sendToServer;
    this.#onNewCards = onNewCards;
  }

  /**
   * @param {TableView} view
   * @param {{myTurnCame: boolean}} change
   */
  observe(view, { myTurnCame }) {
    const isNewHand = view.hand !== this.#view?.hand;
    this.#view = view;
    if (view.phase !== "playing" || !view.to_place) {
      this.current = null;
      return;
    }
    const hasNewCards = isNewHand || String(this.current?.cards) !== String(view.cards);
    if (hasNewCards) {
      this.current = this.#begin(view);
      this.#onNewCards();
    }
    if ((hasNewCards || myTurnCame) && this.current?.complete) this.#send();
  }

  /** What was last sent may have been lost. */
  reconnected() {
    if (this.current && (this.current.complete || this.#hasWithdrawn)) this.#send();
  }

  followOtherTab() {
    const saved = this.#view && savedDraft(this.#view);
    if (saved) this.current?.restore(saved);
    this.#wasComplete ||= Boolean(this.current?.complete);
    redraw();
  }

  /** @param {TableView} view */
  #begin(view) {
    const sizes = layoutOf(view.rules).row_sizes;
    const move = { cards: view.cards, sizes, placed: view.placed, count: view.to_place };
    const saved = savedDraft(view);
    const draft = new Draft(move, saved ?? [], () => {
      saveDraft(view, draft.slots);
      if (draft.complete || this.#wasComplete) this.#send();
    });
    if (!saved && view.draft) draft.restore(draft.slotsOf(view.draft));
    this.#wasComplete = draft.complete || Boolean(view.draft);
    this.#hasWithdrawn = false;
    return draft;
  }

  /** A draft with no rows withdraws the one that the server has. */
  #send() {
    if (!this.#view) return;
    this.#wasComplete = Boolean(this.current?.complete);
    this.#hasWithdrawn = !this.#wasComplete;
    const rows = this.current?.complete ? this.current.move : {};
    this.#sendToServer({ table: this.#view.table, hand: this.#view.hand, ...rows });
  }
}

/**
 * @param {TableView} view
 * @param {Slots} slots
 */
function saveDraft(view, slots) {
  remember(`draft:${view.table}`, { move: moveName(view), slots });
}

/**
 * @param {TableView} view
 * @returns {Slots | null} Null unless what is saved is for the move that the view asks for.
 */
function savedDraft(view) {
  const saved = recall(`draft:${view.table}`, { move: "", slots: [] });
  return saved.move === moveName(view) ? saved.slots : null;
}

/**
 * A view leaves out a turn of 0, so stored names of first turns read like "3 undefined".
 * @param {TableView} view
 */
function moveName({ hand, turn }) {
  return `${hand} ${turn}`;
}
