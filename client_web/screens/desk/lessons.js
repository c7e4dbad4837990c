// Each lesson is a deal whose first player is the learner.

import { t } from "../../lib/language.js";

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} before Shown while the hand is set.
 * @property {string} after Shown with its result.
 * @property {string} deal
 */

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  hearts: {
    title: t("lesson.hearts.title"),
    before: t("lesson.hearts.before"),
    after: t("lesson.hearts.after"),
    deal: dealOf(["Ad / 8c 8s / Kh Qh 9h 5h", "Js / Tc Td / Ac As 7d 6d"], ["Ah 4h 2c 7s Jd", "Jh 6h 3h 2s 4c"]),
  },
  royal: {
    title: t("lesson.royal.title"),
    before: t("lesson.royal.before"),
    after: t("lesson.royal.after"),
    deal: dealOf(["Jh / 5h 5d / 9c 8c 4s 3s", "As / Ah Kh / Ks Qs 7h 2s"], ["Ac Kc Qc Jc Tc", "Ad Kd Qd Jd Td"]),
  },
  sweep: {
    title: t("lesson.sweep.title"),
    before: t("lesson.sweep.before"),
    after: t("lesson.sweep.after"),
    deal: dealOf(["Ks / Ah As / Qd Qc 9h 8h", "Jc / 7d 5d / 6s 6c 4d 3c"], ["Ad Qh 7h 2h 4s", "Kd Qs 9c 8d 2c"]),
  },
};

/**
 * @param {string[]} sets
 * @param {string[]} boards
 */
function dealOf(sets, boards) {
  return [...sets.map((set, seat) => `${seat}: ${set}`), ...boards.map((board) => `board: ${board}`)].join("\n");
}
