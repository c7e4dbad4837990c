// The solver's verdict on each move of one hand.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Decision, Leak, Review, Rows, Verdict } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { boardCount } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { deskRoute, retryRoute } from "../../lib/routes.js";
import { describeGame } from "../../net/catalogue.js";
import { LiveQuery } from "../../net/live-query.js";
import { errorText } from "../../net/refusal.js";
import { decimal } from "../../text/formats.js";
import { setView } from "../../widgets/ui/cards.js";
import { narrowButton } from "../../widgets/ui/controls.js";
import { quiet } from "../../widgets/ui/page.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { todaysIds } from "./record-names.js";

/**
 * @param {Club} club
 * @param {number} seq
 */
export function openReview(club, seq) {
  const query = new LiveQuery(club, "review");
  openSheet(t("record.review.title"), () => reviewView(club, query, seq, { linksToDesk: true }));
}

/**
 * The player's own moves come first, and only their own mistake is named.
 * @param {Club} club
 * @param {LiveQuery<"review">} query
 * @param {number} seq
 * @param {{linksToDesk: boolean}} options
 */
export function reviewView(club, query, seq, { linksToDesk }) {
  const review = query.get({ seq })?.review;
  if (!review) return quiet(query.problem || t("record.review.loading"));
  if (review.problem)
    return quiet(errorText({ code: "cannot_model", message: review.problem, why: review.why, values: {} }));
  const ids = Object.keys(review.decisions);
  const idOf = todaysIds(club, ids);
  const me = club.personOf(club.me);
  const meFirst = ids.toSorted((a, b) => Number(idOf(b) === me) - Number(idOf(a) === me));
  const players = meFirst.map((player) => {
    const decisions = review.decisions[player];
    const leak = idOf(player) === me && decisions[0].verdict.leak;
    const wasAuto = review.auto.includes(player);
    return h(
      "div.verdict",
      {},
      h("h3", {}, club.nameOf(idOf(player))),
      wasAuto && h("small", {}, t("result.note.auto")),
      decisions.map((decision) => decisionView(review, decision, linksToDesk)),
      leak && !wasAuto && leakView(leak, linksToDesk),
    );
  });
  return [quiet(t("record.review.note")), players];
}

/**
 * @param {Review} review
 * @param {Decision} decision
 * @param {boolean} linksToDesk
 */
function decisionView({ game, options, decisions }, { verdict, text }, linksToDesk) {
  const rules = describeGame(game)?.rules;
  // Rows that play on boards each have their own size, so they need no captions.
  const captions = !rules || boardCount(rules) === 0;
  /**
   * @param {Child} label
   * @param {Rows} move
   */
  const line = (label, move) => h("div.entry", {}, label, setView(move, { captions }));
  const best = linksToDesk
    ? h(
        "a.name",
        { href: retryRoute(game, text, { options, players: Object.keys(decisions).length }) },
        t("record.review.try_best"),
      )
    : h("span.name", {}, t("record.review.best"));
  return [
    line(h("span.name", { class: verdict.too_close ? "won" : "lost" }, verdictText(verdict)), verdict.played),
    !verdict.too_close && line(best, verdict.best),
  ];
}

/**
 * @param {Leak} leak
 * @param {boolean} linksToDesk
 */
function leakView(leak, linksToDesk) {
  if (leak === "other") return null;
  return h(
    "div.named-leak",
    {},
    h("p", {}, h("b", {}, t(`desk.leak.${leak}.name`)), t(`desk.leak.${leak}.meaning`)),
    linksToDesk && narrowButton(t("desk.drill.start"), deskRoute("drill", leak)),
  );
}

/** @param {Verdict} verdict */
function verdictText({ lost, too_close }) {
  if (lost === 0) return t("record.review.best");
  return too_close ? t("record.review.as_good") : t("record.review.gave_up", { points: decimal(lost, 2) });
}
