// Luck against skill, over a period.

/** @import { MessageKey } from "../../lib/language.js" */
/** @import { Skill, SkillReport } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Part } from "./points-table.js" */
import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { quiet, section } from "../../widgets/ui/page.js";
import { tabScreen } from "./frame.js";
import { periodFields, periodPart } from "./period.js";
import { partsInUse, pointsTable } from "./points-table.js";

/** @typedef {Part<Skill> & {meaning: MessageKey}} ExplainedPart */

const WHOLE_POINTS_FROM = 100;

/** @type {ExplainedPart[]} */
const RATED_PARTS = [
  { label: t("ledger.skill.cards"), meaning: "ledger.skill.meaning.cards", value: (line) => line.cards },
  { label: t("ledger.skill.sets"), meaning: "ledger.skill.meaning.sets", value: (line) => line.sets },
  { label: t("ledger.skill.mistakes"), meaning: "ledger.skill.meaning.mistakes", value: (line) => line.mistakes },
  { label: t("ledger.skill.luck"), meaning: "ledger.skill.meaning.luck", value: (line) => line.luck },
];
/** @type {ExplainedPart[]} */
const OTHER_PARTS = [
  { label: t("ledger.skill.unrated"), meaning: "ledger.skill.meaning.unrated", value: (line) => line.unrated },
  {
    label: t("ledger.skill.corrections"),
    meaning: "ledger.skill.meaning.corrections",
    value: (line) => line.corrections,
    filter: { where: "correction" },
  },
  {
    label: t("ledger.part.entered"),
    meaning: "ledger.skill.meaning.entered",
    value: (line) => line.entered,
    filter: { where: "results" },
  },
];

/** @param {Ledger} ledger */
export function open(ledger) {
  const skill = ledger.live("skill");
  return tabScreen(ledger, () => {
    const fields = periodFields(ledger);
    const report = fields && skill.get(fields);
    if (report?.pending) skill.askAgainSoon();
    const status = skill.problem || statusOf(report);
    const lines = rounded(report?.players ?? []);
    const isRated = lines.some(({ hands }) => hands > 0);
    const parts = [...RATED_PARTS, ...(isRated ? partsInUse(OTHER_PARTS, lines) : [])];
    const table =
      isRated && pointsTable(ledger.club, { lines, parts, note: ratedHands, period: periodPart(ledger.query) });
    return h(
      "div.with-aside",
      {},
      section(
        t("ledger.skill.title"),
        status && quiet(status),
        table,
        isRated && h("small", {}, t("ledger.skill.order")),
      ),
      section(t("ledger.skill.meaning.title"), parts.map(meaningOf)),
    );
  });
}

/** @param {SkillReport | null} report */
function statusOf(report) {
  if (!report || report.pending) return t("ledger.skill.loading");
  return report.players.some(({ hands }) => hands > 0) ? "" : t("ledger.skill.empty");
}

/**
 * To tenths while every figure is small, and otherwise to whole points. Luck takes up the rounding of the other three.
 * @param {Skill[]} lines
 * @returns {Skill[]}
 */
export function rounded(lines) {
  const figures = lines.flatMap(({ cards, sets, mistakes, luck }) => [cards, sets, mistakes, luck]);
  const steps = figures.every((figure) => Math.abs(figure) < WHOLE_POINTS_FROM) ? 10 : 1;
  return lines.map((line) => {
    const [cards, sets, mistakes] = [line.cards, line.sets, line.mistakes].map((figure) => Math.round(figure * steps));
    const luck = Math.round((line.cards + line.sets + line.mistakes + line.luck) * steps) - cards - sets - mistakes;
    return { ...line, cards: cards / steps, sets: sets / steps, mistakes: mistakes / steps, luck: luck / steps };
  });
}

/** @param {Skill} line */
function ratedHands({ hands }) {
  return t("ledger.skill.rated", { count: hands });
}

/** @param {ExplainedPart} part */
function meaningOf({ label, meaning }) {
  return h("p.meaning", {}, tWithElements(meaning, { part: h("b", {}, label) }));
}
