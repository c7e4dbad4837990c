// The best few moves, to look at or to take.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Suggestion } from "../../net/wire.js" */
/** @import { Draft } from "./draft.js" */
import { ROWS, sorted } from "../../games/cards.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { asRefusal } from "../../net/refusal.js";
import { ROW_WORDS } from "../../text/cards.js";
import { percent, signedDecimal } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { faces } from "../ui/cards.js";
import { quiet } from "../ui/page.js";
import { closingSheet, openSheet } from "../ui/sheet.js";

/**
 * @param {Suggestion} move
 * @param {string} [note]
 */
export function moveView(move, note) {
  const groups = [
    ROWS.map((row, index) => cardGroup(ROW_WORDS[index], move[row])),
    cardGroup(t("play.move.discard"), move.discard, "dim"),
  ];
  const remarks = dotted(
    note,
    move.foul !== null && t("play.move.foul", { chance: percent(move.foul) }),
    move.foul !== null && t("play.move.fantasyland", { chance: percent(move.fantasyland ?? 0) }),
  );
  return [h("span.set", {}, groups), h("b", {}, signedDecimal(move.ev)), remarks && h("small", {}, remarks)];
}

/**
 * @param {Promise<{moves: Suggestion[]}>} reply
 * @param {Draft} draft
 */
export async function openSuggestions(reply, draft) {
  /** @type {Child} */
  let body = quiet(t("play.suggestions.thinking"));
  openSheet(t("play.suggestions.title"), () => body);
  try {
    const { moves } = await reply;
    const buttons = moves.map((move) =>
      h("button.move", { type: "button", onclick: closingSheet(() => draft.layOut(move)) }, moveView(move)),
    );
    body = [quiet(t("play.suggestions.note")), buttons];
  } catch (error) {
    body = quiet(asRefusal(error).message);
  }
  redraw();
}

/**
 * @param {string} caption
 * @param {string[]} cards
 * @param {string} [cardClass]
 */
function cardGroup(caption, cards, cardClass) {
  if (!cards.length) return null;
  return h(
    "span",
    {},
    h("small", {}, caption),
    faces(sorted(cards), () => ({ class: cardClass })),
  );
}
