// The strategy guide's rules in words, named and ordered as in the engine's guide.py.

import { t } from "../../lib/language.js";

/**
 * @typedef {object} GuideRule
 * @property {string} name
 * @property {string} title
 * @property {string} text
 * @property {string[]} examples Sets of hands that the rule decides.
 */

export const GUIDE_ROUTE = "#/p/guide";

/** What `python -m tools.bench_guide` finds that the rules give up, with its 95% interval. */
export const GUIDE_COST = { hands: 3000, points: 0.132, margin: 0.008 };

/** @type {GuideRule[]} */
export const GUIDE_RULES = [
  {
    name: "ace",
    title: t("desk.guide.ace.title"),
    text: t("desk.guide.ace.text"),
    examples: ["Ad / Qs Qh / 9h 8h 6d 5c", "As / 9h 9c / Kd Qs Tc 7d"],
  },
  {
    name: "pair",
    title: t("desk.guide.pair.title"),
    text: t("desk.guide.pair.text"),
    examples: ["Kh / Qd Qc / 7h 5d 5c 3h", "Ts / 4s 4c / Kc 9h 6c 5h"],
  },
  {
    name: "more_pairs",
    title: t("desk.guide.more_pairs.title"),
    text: t("desk.guide.more_pairs.text"),
    examples: ["Jh / As Ah / Kh Kc 4c 3h", "2h / Th Tc / 9s 9h 3s 3h"],
  },
  {
    name: "two_suits",
    title: t("desk.guide.two_suits.title"),
    text: t("desk.guide.two_suits.text"),
    examples: ["5s / Kh Kd / Qc Th 7c 6h", "Ac / Qc Jd / Ks Ts 9h 7h"],
  },
  {
    name: "one_suit",
    title: t("desk.guide.one_suit.title"),
    text: t("desk.guide.one_suit.text"),
    examples: ["9c / Ah Ac / Qh Jh 6s 4d", "Qc / 8s 8d / Ks Td 9h 3s"],
  },
  {
    name: "top",
    title: t("desk.guide.top.title"),
    text: t("desk.guide.top.text"),
    examples: ["Kh / Jh Jd / Ts 9h 8s 6h", "Qd / Js Jc / 9s 8c 7h 3s"],
  },
  {
    name: "middle",
    title: t("desk.guide.middle.title"),
    text: t("desk.guide.middle.text"),
    examples: ["Ac / Js Th / Kd 8d 6s 5s", "Qh / 5h 4h / Jc Ts 9c 2s"],
  },
];
