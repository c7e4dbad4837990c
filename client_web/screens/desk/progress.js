// How well this device's player has done in the trainer.

import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { sum } from "../../lib/lists.js";
import { recall, remember } from "../../lib/store.js";
import { decimal } from "../../text/formats.js";
import { quiet } from "../../widgets/ui/page.js";

const KEPT = 500;
const RECENT = 20;
// Bars grow from this share of the chart's height, and fill it at this loss.
const SHORTEST_BAR_PERCENT = 8;
const LOSS_OF_TALLEST_BAR = 2;

/**
 * Notes that a decision has been tried, and says whether it was the first time on this device.
 * @param {string[][]} groups Its cards. Their order within a group means nothing.
 */
export function claimFirstTry(...groups) {
  const key = groups.map((cards) => cards.toSorted().join("")).join("/");
  /** @type {string[]} */
  const tried = recall("desk-tried", []);
  if (tried.includes(key)) return false;
  remember("desk-tried", [...tried, key].slice(-KEPT));
  return true;
}

/** @param {number} lost On the scale that all games are graded by. */
export function recordLoss(lost) {
  remember("grades", [...losses(), Number(lost.toFixed(3))].slice(-KEPT));
}

export function progressView() {
  const all = losses();
  if (!all.length) return quiet(t("desk.progress.none"));
  const bestCount = all.filter((lost) => lost === 0).length;
  return [
    h("p", {}, averageSentence(all.slice(-RECENT), all.slice(0, -RECENT))),
    h("div.bars", { "aria-hidden": true }, all.slice(-2 * RECENT).map(lossBar)),
    quiet(t("desk.progress.best", { best: bestCount, all: all.length })),
    h("small", {}, t("desk.progress.scaled")),
  ];
}

/** @returns {number[]} Points given up on each graded hand, oldest first. */
function losses() {
  return recall("grades", []);
}

/**
 * @param {number[]} recent
 * @param {number[]} earlier
 */
function averageSentence(recent, earlier) {
  const average = h("b", {}, mean(recent));
  const count = recent.length;
  if (!earlier.length) return tWithElements("desk.progress.average", { average, count });
  return tWithElements("desk.progress.average_and_earlier", { average, count, earlier: mean(earlier) });
}

/** @param {number[]} values */
function mean(values) {
  return decimal(sum(values) / values.length, 2);
}

/** @param {number} lost */
function lossBar(lost) {
  const share = Math.min(1, lost / LOSS_OF_TALLEST_BAR);
  const height = SHORTEST_BAR_PERCENT + share * (100 - SHORTEST_BAR_PERCENT);
  return h("i", { class: lost === 0 && "best", style: { height: `${height}%` } });
}
