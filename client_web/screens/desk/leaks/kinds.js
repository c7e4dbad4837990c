// The kinds of mistake, in words. The engine decides which kind a set is.

/** @import { Leak } from "../../../net/wire.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";

export const LEAKS_ROUTE = "#/p/leaks";

/** @type {Leak[]} All but `other`. */
export const DRILLED_LEAKS = [
  "buried_pair",
  "weak_top",
  "split_pair",
  "weak_middle",
  "broken_suits",
  "wasted_pair",
  "greedy_top",
  "weak_bottom",
  "joker",
];

/** @param {Leak} leak */
export function describeLeak(leak) {
  const advice = t(`desk.leak.${leak}.advice`);
  const isForAnyGame = leak === "joker" || leak === "other";
  return { name: t(`desk.leak.${leak}.name`), advice: isForAnyGame ? advice : t("desk.leaks.as_a_rule", { advice }) };
}

/**
 * One hand's best set may break a rule of thumb, so this says only what defines the kind.
 * @param {Leak | null} leak
 */
export function leakNote(leak) {
  if (!leak || leak === "other") return null;
  const words = h("p", {}, h("b", {}, t(`desk.leak.${leak}.name`)), t(`desk.leak.${leak}.meaning`));
  return h("div.named-leak", {}, words);
}
