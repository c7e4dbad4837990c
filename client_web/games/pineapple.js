/** @import { Pineapple, ShownPlayer } from "../net/wire.js" */
/** @import { Family } from "./family.js" */
import { t } from "../lib/language.js";
import { makeRows } from "./cards.js";
import { rowNote } from "./thirteen.js";

const EXAMPLE = [
  [t("common.you"), "Kd / 9c 9d / Ah Kh"],
  [t("name.rival", { number: 1 }), "Ks / 4c 5c / 8d 8s"],
  ["hand", "Qs Qd 2h"],
];

/** @type {Family<Pineapple>} */
export const pineapple = {
  faceUp: true,
  hasFantasyland: true,
  solo: true,
  boardCount: () => 0,
  jokerCount: (rules) => rules.jokers,
  rowNote,
  priceNote: () => null,
  rulesCard,
  options: {
    middle_stay: { legend: t("option.middle_stay") },
    progressive: { legend: t("option.progressive") },
  },
  reveal: {
    captions: [
      t("reveal.caption.first_street"),
      t("reveal.caption.second_street"),
      t("reveal.caption.third_street"),
      t("reveal.caption.fourth_street"),
      t("reveal.caption.last_street"),
    ],
    rowByRow: false,
    rowsShown,
  },
  practice: {
    kind: "position",
    example: EXAMPLE.map(([label, cards]) => `${label}: ${cards}`).join("\n"),
    // Points swing several times as far as in the other games.
    gradeScale: 3,
  },
};

/**
 * @param {ShownPlayer} player
 * @param {number} street
 */
function rowsShown({ moves = [] }, street) {
  const played = moves.slice(0, street + 1);
  return makeRows((row) => played.flatMap((move) => move[row]));
}

/** @param {Pineapple} rules */
function rulesCard(rules) {
  const order = rules.low_middle ? [t("rules.pineapple.foul.low"), t("rules.order.low")] : [t("rules.order.high")];
  return [
    { title: t("rules.pineapple.build.title"), paragraphs: [t("rules.pineapple.build.text")] },
    { title: t("rules.pineapple.foul.title"), paragraphs: [...order, t("rules.pineapple.foul.cost")] },
    {
      title: t("rules.pineapple.points.title"),
      paragraphs: [
        t("rules.pineapple.points.rows"),
        t("rules.pineapple.points.bottom"),
        rules.low_middle ? t("rules.pineapple.points.low_middle") : t("rules.pineapple.points.middle"),
        t("rules.pineapple.points.top"),
      ],
    },
    { title: t("rules.fantasyland.title"), paragraphs: [howToEnter(rules), howToStay(rules)] },
  ];
}

/** @param {Pineapple} rules */
function howToEnter({ low_middle, progressive }) {
  if (low_middle) return progressive ? t("rules.fantasyland.enter_low_progressive") : t("rules.fantasyland.enter_low");
  if (progressive) return t("rules.fantasyland.enter_progressive");
  return t("rules.fantasyland.enter");
}

/** @param {Pineapple} rules */
function howToStay({ low_middle, middle_stay }) {
  if (low_middle) return t("rules.fantasyland.stay_low");
  if (middle_stay) return t("rules.fantasyland.stay");
  return t("rules.fantasyland.stay_without_middle");
}
