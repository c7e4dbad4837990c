// Luck against skill, over a period.

import { h } from "../../lib/dom.js";
/** @import { Skill, SkillReport } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Query } from "./period.js" */
import { t, tWithElements } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
/** @import { Ledger } from "./ledger.js" */
import { playerLabel } from "../../widgets/club/standings.js";
import { points } from "../../widgets/ui/controls.js";
import { quiet, section } from "../../widgets/ui/page.js";
import { tabScreen } from "./frame.js";
import { periodFields, periodPart } from "./period.js";

const PARTS = { cards: t("ledger.skill.cards"), sets: t("ledger.skill.sets"), luck: t("ledger.skill.luck") };

/** @param {Ledger} ledger */
export function open(ledger) {
  const skill = ledger.live("skill");
  return tabScreen(ledger, () => {
    const { club, query } = ledger;
    const fields = periodFields(ledger);
    const report = fields && skill.get(fields);
    if (report?.pending) skill.askAgainSoon();
    const status = skill.problem || statusOf(report);
    const lines = report?.players.map((line) => skillLine(club, query, line)) ?? [];
    return h(
      "div.stack.columns",
      {},
      section(t("ledger.skill.title"), status && quiet(status), lines.length > 0 && h("ol.lines", {}, lines)),
      meanings(),
    );
  });
}

/** @param {SkillReport | null} report */
function statusOf(report) {
  if (!report || report.pending) return t("ledger.skill.loading");
  return report.players.length ? "" : t("ledger.skill.empty");
}

/**
 * @param {Club} club
 * @param {Query} query
 * @param {Skill} line
 */
function skillLine(club, query, line) {
  const { player, hands, net } = line;
  const cards = Math.round(line.cards);
  const sets = Math.round(line.sets);
  const href = ledgerRoute(club, "hands", { ...periodPart(query), player });
  /**
   * @param {string} label
   * @param {number} value
   */
  const figure = (label, value) => h("a", { href }, points(value), h("small", {}, label));
  return h(
    "li",
    { key: player },
    h("a", { href }, playerLabel(club, player, t("ledger.hand_count", { count: hands })), points(net)),
    h(
      "div.figures.thirds",
      {},
      figure(PARTS.cards, cards),
      figure(PARTS.sets, sets),
      figure(PARTS.luck, net - cards - sets),
    ),
  );
}

function meanings() {
  const paragraphs = [
    tWithElements("ledger.skill.meaning.cards", { part: h("b", {}, PARTS.cards) }),
    tWithElements("ledger.skill.meaning.sets", { part: h("b", {}, PARTS.sets) }),
    tWithElements("ledger.skill.meaning.luck", { part: h("b", {}, PARTS.luck) }),
  ];
  return section(
    t("ledger.skill.meaning.title"),
    paragraphs.map((text) => h("p", {}, text)),
  );
}
