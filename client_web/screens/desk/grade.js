// A move's grade, from the points that it gives up.

/** @import { Child } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { decimal } from "../../text/formats.js";

// Where each grade begins, in points of the usual Taiwanese game heads-up.
const FROM = { loose: 0.15, mistake: 0.5, blunder: 1 };

/**
 * @param {number} lost Points given up.
 * @param {number} scale How many of these points make one of the usual game.
 * @param {string} explanation
 * @param {Child} assumptions
 */
export function gradeBox(lost, scale, explanation, assumptions) {
  const grade = gradeOf(lost, scale);
  const [loose, mistake, blunder] = Object.values(FROM).map((points) => decimal(points * scale, 2));
  return h(
    "div.box.grade",
    { "data-grade": grade },
    h("div", { role: "status" }, h("h2", {}, t(`desk.grade.${grade}`)), h("p", {}, explanation)),
    h("small", {}, assumptions, " ", lost > 0 && t("desk.thresholds", { loose, mistake, blunder })),
  );
}

/** @param {number} lost In points of the usual game. */
export function isGood(lost) {
  return asShown(lost) < FROM.loose;
}

/**
 * Rounded as `decimal` does it. `toFixed` differs at figures such as 0.995.
 * @param {number} points
 */
export function asShown(points) {
  return Number(points.toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false }));
}

/**
 * The figures are compared as they are shown, so that a grade agrees with the words under it.
 * @param {number} lost
 * @param {number} scale
 */
function gradeOf(lost, scale) {
  /** @param {number} threshold */
  const reaches = (threshold) => asShown(lost) >= asShown(threshold * scale);
  if (reaches(FROM.blunder)) return "blunder";
  if (reaches(FROM.mistake)) return "mistake";
  if (reaches(FROM.loose)) return "loose";
  return lost > 0 ? "good" : "best";
}
