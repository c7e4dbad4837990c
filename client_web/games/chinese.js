/** @import { Chinese } from "../net/wire.js" */
/** @import { Family } from "./family.js" */
import { t } from "../lib/language.js";
import { makeRows } from "./cards.js";
import { rowNote } from "./thirteen.js";

/** @type {Family<Chinese>} */
export const chinese = {
  faceUp: false,
  hasFantasyland: false,
  solo: false,
  boardCount: () => 0,
  jokerCount: () => 0,
  rowNote,
  priceNote: (_, { points }) => (points > 1 ? t("rules.price.royalty", { points }) : null),
  rulesCard,
  options: { scoring: { legend: t("option.scoring") }, royalties: { legend: t("option.royalties") } },
  reveal: {
    captions: [t("reveal.caption.tops"), t("reveal.caption.middles"), t("reveal.caption.bottoms")],
    rowByRow: true,
    rowsShown: (player, step) => makeRows((row, index) => (index <= step ? player[row] : [])),
  },
  practice: { kind: "position", example: "Kc Js 9s 2d 3h 4c 5s 6h Ad Jd 9d 5d 4d", gradeScale: 1 },
};

/** @param {Chinese} rules */
function rulesCard({ low_middle, scoring, royalties }) {
  const schedule = low_middle ? t("rules.chinese.royalties_low") : t("rules.chinese.royalties");
  return [
    { title: t("rules.chinese.split.title"), paragraphs: [t("rules.chinese.split.text")] },
    {
      title: t("rules.chinese.order.title"),
      paragraphs: low_middle ? [t("rules.chinese.order.low"), t("rules.order.low")] : [t("rules.order.high")],
    },
    {
      title: t("rules.pairwise.title"),
      paragraphs: [
        scoring === "1-6" ? t("rules.chinese.scoop") : t("rules.chinese.majority"),
        ...(royalties ? [schedule] : []),
      ],
    },
  ];
}
