// Setting a hand: three rows, the cards still to place, and the buttons.

/** @import { RowRule } from "../../games/families.js" */
/** @import { Child, Props } from "../../lib/dom.js" */
/** @import { Appraisal } from "../../net/wire.js" */
/** @import { Draft } from "./draft.js" */
import { sorted } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { prefer, prefs } from "../../lib/prefs.js";
import { ROW_WORDS, spoken } from "../../text/cards.js";
import { foulText } from "../../text/hands.js";
import { face } from "../ui/cards.js";
import { actions, iconButton, narrowButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { drag } from "./drag.js";
import { edit, followMainButton, restoreFocus } from "./edit.js";
import { hint } from "./hint.js";
import { rowView } from "./rows.js";
import { sendKeysTo } from "./shortcuts.js";

const MIDDLE = 1;
const MOST_CARDS_ON_ONE_LINE = 7;
const FEWEST_CARDS_WORTH_SORTING = 6;
const BY_SUIT = { sort: "suit", label: t("play.sort.suit"), description: t("play.sort.by_suit") };
const BY_RANK = { sort: "rank", label: t("play.sort.rank"), description: t("play.sort.by_rank") };

/**
 * @param {Draft} draft
 * @param {RowRule[]} rules
 * @param {Child} buttons Those that end the setting.
 * @param {Appraisal | null} [appraisal]
 */
export function setter(draft, rules, buttons, appraisal = null) {
  const hand = sorted(draft.cards, prefs.sort);
  const otherOrder = prefs.sort === "rank" ? BY_SUIT : BY_RANK;
  const undo = () => edit(() => draft.undo());
  const sort = () => edit(() => prefer({ sort: otherOrder.sort }));
  sendKeysTo({ draft, hand, undo, sort });
  queueMicrotask(followMainButton);

  const rows = rules.map((rule, row) => editableRow(draft, row, rule, appraisal));
  const problem = appraisal && foulText(appraisal);
  return h(
    "div.setter",
    { mounted: restoreFocus, class: [!draft.oneTap && "long", hand.length > MOST_CARDS_ON_ONE_LINE && "full-hand"] },
    h("div.rows", {}, rows),
    h("p.hint", { "aria-live": "polite", tabindex: -1, class: problem && "lost" }, problem ?? hint(draft)),
    tray(draft, hand),
    actions(
      narrowButton([icon("undo"), h("span", {}, t("play.undo"))], undo, {
        disabled: !draft.canUndo,
        "aria-label": t("play.undo"),
      }),
      hand.length >= FEWEST_CARDS_WORTH_SORTING &&
        narrowButton([icon("sort"), h("span", {}, otherOrder.label)], sort, { "aria-label": otherOrder.description }),
      buttons,
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {number} row
 * @param {RowRule} rule
 * @param {Appraisal | null} appraisal
 */
function editableRow(draft, row, rule, appraisal) {
  const fixed = draft.fixed[row].map((card) => face(card, { class: "fixed" }));
  const slots = draft.slots.map((card, slot) => {
    if (draft.rowOfSlot[slot] !== row) return null;
    return card ? placedCard(draft, card, slot) : emptySlot(draft, slot);
  });
  /** @param {Event} event */
  const onclick = (event) => {
    const onButton = /** @type {Element} */ (event.target).closest("button");
    if (!onButton) edit(() => draft.putInRow(draft.selected, row));
  };
  const swap = () => edit(() => draft.swapMiddleAndBottom());
  return rowView(
    { row, rule, appraisal, props: { onclick } },
    h("div.cards", {}, fixed, slots),
    row === MIDDLE && draft.canSwapRows && iconButton("swap", t("play.swap_rows"), swap),
  );
}

/**
 * @param {Draft} draft
 * @param {string[]} hand
 */
function tray(draft, hand) {
  // Gaps stay where cards were, so that nothing shifts under a quick second tap.
  const cards = hand.map((card) => (draft.isPlaced(card) ? h("span.gap", { key: card }) : looseCard(draft, card)));
  const props = {
    role: "group",
    "aria-label": t("play.tray"),
    class: draft.complete && "spare",
    style: { "--count": Math.ceil(hand.length / 2) },
  };
  return h("div.tray.cards", props, cards);
}

/**
 * @param {Draft} draft
 * @param {number} slot
 */
function emptySlot(draft, slot) {
  const row = draft.rowOfSlot[slot];
  const isNext = draft.oneTap ? slot === draft.nextSlot : draft.fits(draft.selected, row);
  return h("button.slot", {
    type: "button",
    key: slot,
    class: isNext && "next",
    "data-slot": slot,
    "aria-label": t("play.empty_place", { row: ROW_WORDS[row] }),
    onclick: () => edit(() => draft.tapSlot(slot)),
  });
}

/**
 * @param {Draft} draft
 * @param {string} card
 */
function looseCard(draft, card) {
  return face(card, { ...gestures(draft, card), "aria-pressed": draft.oneTap ? null : draft.selected.includes(card) });
}

/**
 * @param {Draft} draft
 * @param {string} card
 * @param {number} slot
 */
function placedCard(draft, card, slot) {
  return face(card, {
    ...gestures(draft, card),
    "data-slot": slot,
    "aria-pressed": draft.selected.includes(card),
    "aria-label": t("play.placed_card", { card: spoken(card), row: ROW_WORDS[draft.rowOfSlot[slot]] }),
  });
}

/**
 * @param {Draft} draft
 * @param {string} card
 * @returns {Props}
 */
function gestures(draft, card) {
  return {
    onclick: () => edit(() => draft.tapCard(card)),
    onpointerdown: (event) => drag(event, (under) => edit(() => drop(draft, card, under))),
  };
}

/**
 * @param {Draft} draft
 * @param {string} card
 * @param {Element[]} under
 */
function drop(draft, card, under) {
  const slot = numberIn(under, "data-slot");
  const row = numberIn(under, "data-row");
  if (slot !== null && (draft.oneTap || draft.slots[slot])) draft.putInSlot(card, slot);
  else if (row !== null) draft.putInRow(draft.selected.includes(card) ? draft.selected : [card], row);
  else if (under.some((element) => element.matches(".tray"))) draft.takeBack(card);
}

/**
 * The value of an attribute on the first element that has it.
 * @param {Element[]} elements
 * @param {string} attribute
 */
function numberIn(elements, attribute) {
  const found = elements.find((element) => element.hasAttribute(attribute));
  return found ? Number(found.getAttribute(attribute)) : null;
}
