/** @import { Taiwanese } from "../net/wire.js" */
/** @import { Family, RowWin, RulesStep } from "./family.js" */
import { t } from "../lib/language.js";
import { ROWS } from "./cards.js";

const ACE = 14;
const ROW_USES = ROWS.map((row) => t(`rules.use.${row}`));
const BONUS_CATEGORIES = /** @type {const} */ ([
  "two_pair",
  "three_of_a_kind",
  "straight",
  "flush",
  "full_house",
  "four_of_a_kind",
  "straight_flush",
  "royal",
]);
const BONUS_HANDS = BONUS_CATEGORIES.map((category) => t(`option.bonus_table.${category}`));

/** @type {Family<Taiwanese>} */
export const taiwanese = {
  faceUp: false,
  hasFantasyland: false,
  solo: false,
  boardCount: (rules) => rules.boards,
  jokerCount: (rules) => rules.jokers,
  rowNote: (rules, row) => ({ stake: t("rules.stake", { count: rules.row_points[row] }), use: ROW_USES[row] }),
  priceNote,
  rulesCard: (rules) => [SPLITTING, boardsStep(rules), settlingStep(rules), ...bonusSteps(rules), TIP],
  options: {
    boards: { legend: t("option.boards"), values: { 1: t("option.boards.one"), 2: t("option.boards.two") } },
    row_points: { legend: t("option.row_points") },
    sweep_bonus: { legend: t("option.sweep_bonus"), field: t("option.sweep_bonus.field") },
    settlement: {
      legend: t("option.settlement"),
      values: { pairwise: t("option.settlement.pairwise"), "best-hand": t("option.settlement.best_hand") },
    },
    bonus_table: { legend: t("option.bonus_table"), columns: BONUS_HANDS },
  },
  reveal: {
    captions: [
      t("reveal.caption.sets"),
      t("reveal.caption.flops"),
      t("reveal.caption.turns"),
      t("reveal.caption.rivers"),
    ],
    rowByRow: false,
    rowsShown: (player) => player,
  },
  practice: { kind: "deal", example: "Ah Kh Qh Jh 9c 9d 2s", gradeScale: 1 },
};

/** @type {RulesStep} */
const SPLITTING = {
  title: t("rules.split.title"),
  paragraphs: [t("rules.split.text")],
  example: { groups: [["Ah"], ["9c", "9d"], ["Kh", "Qh", "Jh", "2s"]] },
};

/** @type {RulesStep} */
const TIP = {
  title: t("rules.tip.title"),
  paragraphs: [t("rules.tip.text")],
};

/**
 * @param {Taiwanese} rules
 * @param {RowWin} win
 */
function priceNote({ row_points, bonus_table, settlement }, { row, winner, loser, bestHands }) {
  const stake = row_points[row];
  const column = /** @type {readonly string[]} */ (BONUS_CATEGORIES).indexOf(winner.category ?? "");
  const isRoyal = winner.category === "straight_flush" && winner.ranks?.[0] === ACE;
  // The last column is the royal's, or else the straight flush's.
  const offered = (isRoyal ? bonus_table?.[row].at(-1) : bonus_table?.[row][column]) ?? 0;
  const bonus = winner.category === loser.category ? 0 : offered;
  if (settlement === "best-hand" && bestHands > 1) {
    if (bonus) return t("rules.price.shared_with_bonus", { hands: bestHands, stake, bonus });
    return t("rules.price.shared", { hands: bestHands, stake });
  }
  if (bonus) return t("rules.price.with_bonus", { stake, bonus });
  return offered ? t("rules.price.no_bonus") : null;
}

/**
 * @param {Taiwanese} rules
 * @returns {RulesStep}
 */
function boardsStep({ boards }) {
  return {
    title: boards === 2 ? t("rules.boards.title_of_two") : t("rules.boards.title_of_one"),
    paragraphs: [t("rules.boards.text")],
    example: {
      groups: [
        ["Kh", "Qh", "Jh", "2s"],
        ["Th", "8h", "3h", "4s", "6d"],
      ],
      lit: ["Kh", "Qh", "Th", "8h", "3h"],
    },
  };
}

/**
 * @param {Taiwanese} rules
 * @returns {RulesStep}
 */
function settlingStep({ boards, row_points: [top, middle, bottom], sweep_bonus: bonus, settlement }) {
  const stakes = t(boards === 2 ? "rules.stakes.two_boards" : "rules.stakes.one_board", { top, middle, bottom });
  if (settlement === "best-hand") {
    const sweep = bonus ? [t("rules.best_hand.sweep", { bonus })] : [];
    return { title: t("rules.best_hand.title"), paragraphs: [stakes, t("rules.best_hand.text"), ...sweep] };
  }
  const sweep = bonus ? [t(boards === 2 ? "rules.pairwise.home_run" : "rules.pairwise.scoop", { bonus })] : [];
  return { title: t("rules.pairwise.title"), paragraphs: [stakes, ...sweep] };
}

/**
 * @param {Taiwanese} rules
 * @returns {RulesStep[]}
 */
function bonusSteps({ bonus_table: table }) {
  if (!table) return [];
  const bonuses = BONUS_HANDS.slice(0, table[0].length).map((hand, column) => {
    const [top, middle, bottom] = table.map((row) => row[column]);
    return t("rules.bonuses.line", { hand, top, middle, bottom });
  });
  return [{ title: t("rules.bonuses.title"), paragraphs: [...bonuses, t("rules.bonuses.same_kind")] }];
}
