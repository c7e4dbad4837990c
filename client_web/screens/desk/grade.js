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
  const grade = gradeOf(lost / scale);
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
  return lost < FROM.loose;
}

/** @param {number} lost */
function gradeOf(lost) {
  if (lost >= FROM.blunder) return "blunder";
  if (lost >= FROM.mistake) return "mistake";
  if (lost >= FROM.loose) return "loose";
  return lost > 0 ? "good" : "best";
}
