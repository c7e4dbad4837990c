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
  return { name: t(`desk.leak.${leak}.name`), advice: t(`desk.leak.${leak}.advice`) };
}

/** @param {Leak | null} leak */
export function leakNote(leak) {
  if (!leak || leak === "other") return null;
  const { name, advice } = describeLeak(leak);
  return h("div.named-leak", {}, h("p", {}, h("b", {}, name), advice));
}
