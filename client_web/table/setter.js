// Setting a hand: three rows, the cards still to place, and the buttons.

/** @import { Child } from "../lib/dom.js" */
/** @import { Rows } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { RowRule } from "./game.js" */
import { h, redraw } from "../lib/dom.js";
import { prefer, prefs } from "../lib/store.js";
import { capital } from "../lib/words.js";
import { face, faces, ROWS, sorted, spoken } from "../ui/cards.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { play } from "../ui/sound.js";
import { drag, glide } from "./drag.js";

const HINTS = ["Tap a card for the top", "Tap two for the middle", "Tap cards for the bottom"];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {(event: KeyboardEvent) => void} The keys of the setter that was drawn last. */
let shortcuts;

addEventListener("keydown", (event) => {
  const elsewhere = /** @type {Element} */ (event.target).closest("input, select, textarea, dialog");
  if (document.querySelector(".tray") && !elsewhere && !event.ctrlKey && !event.metaKey && !event.altKey)
    shortcuts(event);
});

/** @param {Draft} draft @param {RowRule[]} rules @param {Child} commit The button that ends the setting. */
export function setter(draft, rules, commit) {
  const hand = sorted(draft.cards, prefs.sort);
  const next = prefs.sort === "rank" ? "suit" : "rank";
  const undo = () => change(() => draft.undo());
  const sort = () => change(() => prefer({ sort: next }));
  shortcuts = (event) => {
    const card = hand[Number(event.key) - 1];
    if (card) change(() => draft.tapCard(card));
    else if (event.key in ARROWS) moveFocus(ARROWS[event.key]);
    else if (event.key === "u" || event.key === "Backspace") undo();
    else if (event.key === "s") sort();
    else return;
    event.preventDefault();
  };
  const rows = rules.map((rule, row) => {
    const slots = draft.slots.flatMap((card, slot) =>
      draft.rowOfSlot[slot] === row ? slotView(draft, card, slot) : [],
    );
    return rowView(rule, row, h("div.cards", {}, slots));
  });
  return h(
    "div.setter",
    { mounted: refocus },
    h("div.rows", {}, rows),
    h(
      "p.hint",
      { "aria-live": "polite" },
      hint(draft),
      h("span.keys", {}, " · Keys: a card’s number, U to undo, S to sort"),
    ),
    h(
      "div.tray.cards",
      { role: "group", "aria-label": "Cards to place" },
      // Gaps stay where cards were, so that nothing shifts under a quick second tap.
      hand.map((card) => (draft.slots.includes(card) ? h("span.gap", { key: card }) : cardView(draft, card))),
    ),
    h(
      "div.actions",
      {},
      button([icon("undo"), "Undo"], undo, { class: "narrow", disabled: !draft.canUndo }),
      button([icon("sort"), capital(next)], sort, { class: "narrow", "aria-label": `Sort by ${next}` }),
      commit,
    ),
  );
}

/** A set that can no longer change. @param {Rows} set @param {RowRule[]} rules */
export function lockedSet(set, rules) {
  return h(
    "div.rows",
    {},
    rules.map((rule, row) => rowView(rule, row, faces(set[ROWS[row]]))),
  );
}

/** @param {RowRule} rule @param {number} row @param {Child} cards */
function rowView(rule, row, cards) {
  const name = capital(ROWS[row]);
  return h(
    "div.row",
    { role: "group", "aria-label": `${name} row`, "data-row": row },
    h("p", {}, h("b", {}, name), " ", h("span.stake", {}, rule.stake), h("small", {}, rule.use)),
    cards,
  );
}

/** @param {Draft} draft @param {string | null} card @param {number} slot */
function slotView(draft, card, slot) {
  if (card) return cardView(draft, card, slot);
  return h("button.slot", {
    type: "button",
    key: slot,
    class: slot === draft.nextSlot && "next",
    "data-slot": slot,
    "aria-label": `Empty place, ${ROWS[draft.rowOfSlot[slot]]} row`,
    onclick: () => change(() => draft.tapSlot(slot)),
  });
}

/** @param {Draft} draft @param {string} card @param {number} [slot] */
function cardView(draft, card, slot) {
  return face(card, {
    "data-slot": slot,
    "aria-pressed": slot === undefined ? null : draft.picked === card,
    "aria-label": slot === undefined ? spoken(card) : `${spoken(card)}, ${ROWS[draft.rowOfSlot[slot]]} row`,
    onclick: () => change(() => draft.tapCard(card)),
    onpointerdown: (/** @type {PointerEvent} */ event) =>
      drag(event, (under) => change(() => drop(draft, card, under))),
  });
}

/** @param {Draft} draft @param {string} card @param {Element[]} under */
function drop(draft, card, under) {
  const value = (/** @type {string} */ name) => under.find((each) => each.hasAttribute(name))?.getAttribute(name);
  const [slot, row] = [value("data-slot"), value("data-row")];
  const free = row ? draft.slots.findIndex((each, index) => !each && draft.rowOfSlot[index] === Number(row)) : -1;
  if (slot) draft.put(card, Number(slot));
  else if (free >= 0) draft.put(card, free);
  else if (under.some((each) => each.matches(".tray"))) draft.takeBack(card);
}

/** @param {Draft} draft */
function hint(draft) {
  if (draft.picked) return "Now tap the card to swap it with";
  return draft.complete ? "Tap two cards to swap them, or commit" : HINTS[draft.rowOfSlot[draft.nextSlot]];
}

/** @param {() => void} edit */
function change(edit) {
  glide();
  edit();
  play("card");
  redraw();
  queueMicrotask(refocus);
}

/** A card that moves is drawn anew, so the keyboard goes on to the next loose card, or to the main button. */
function refocus() {
  if (document.activeElement !== document.body && document.activeElement?.matches(":enabled, dialog *")) return;
  const target = document.querySelector(".tray button") ?? document.querySelector(".setter .primary");
  /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
}

/** @param {number} step */
function moveFocus(step) {
  const stops = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".setter button:enabled")]);
  stops.at((stops.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step) % stops.length)?.focus();
}
