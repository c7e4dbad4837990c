// The leaks page: the player's kinds of mistake at tables and at the desk, costliest first.

/** @import { LeakReport } from "../../../net/wire.js" */
/** @import { Screen } from "../../screen.js" */
/** @import { SolverClient } from "../solver-client.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t, tWithElements } from "../../../lib/language.js";
import { deskRoute } from "../../../lib/routes.js";
import { recall, remember } from "../../../lib/store.js";
import { catalogue } from "../../../net/catalogue.js";
import { LiveQuery } from "../../../net/live-query.js";
import { decimal } from "../../../text/formats.js";
import { item, list, primary } from "../../../widgets/ui/controls.js";
import { choice } from "../../../widgets/ui/forms.js";
import { icon } from "../../../widgets/ui/icons.js";
import { bar, offlineBanner, problemNote, quiet, section } from "../../../widgets/ui/page.js";
import { BACK_TO_DESK } from "../parts.js";
import { leakCard, trendView } from "./card.js";
import { DRILLED_LEAKS, describeLeak } from "./kinds.js";
import { practiceReport } from "./practice-sets.js";
import { HANDS_FOR_TREND, tally } from "./tally.js";

/** @typedef {"all" | "real" | "practice"} Source */
/** @typedef {ReturnType<typeof tally>} Tally */

/** @type {[Source, string][]} */
const SOURCES = [
  ["all", t("desk.leaks.source.all")],
  ["real", t("desk.leaks.source.real")],
  ["practice", t("desk.leaks.source.practice")],
];

/**
 * @param {SolverClient} solver
 * @returns {Screen}
 */
export function leaksScreen(solver) {
  const queries = solver.clubs.map((club) => new LiveQuery(club, "leaks"));
  return {
    view: () => [leaksPage(queries), offlineBanner(solver.anonymous.cutOff)],
    title: () => t("desk.leaks.title"),
  };
}

/** @param {LiveQuery<"leaks">[]} queries One for each of this device's clubs. */
function leaksPage(queries) {
  const source = recall("leaks-source", /** @type {Source} */ ("all"));
  const real = realReports(source === "practice" ? [] : queries);
  const tallied = tally([...real.reports, ...(source === "real" ? [] : [practiceReport()])]);
  const { hands, lines } = tallied;
  const overview = h(
    "section.box.leaks-overview",
    {},
    choice({ name: "source", legend: t("desk.leaks.source"), options: SOURCES, chosen: source, choose: chooseSource }),
    hands > 0 ? totalsView(tallied) : !real.isIncomplete && emptyView(source),
    real.isIncomplete && h("p.quiet", { role: "status" }, t("desk.leaks.reviewing")),
    real.problems.map(problemNote),
  );
  const cards = lines.map((line) => leakCard(line, hands, lines[0].cost));
  return [
    bar({ back: BACK_TO_DESK, title: t("desk.leaks.title") }),
    h("main.page.leaks", {}, overview, cards.length > 0 && h("ol", {}, cards), otherDrills(tallied)),
  ];
}

/** @param {Source} source */
function chooseSource(source) {
  remember("leaks-source", source);
  redraw();
}

/** @param {LiveQuery<"leaks">[]} queries */
function realReports(queries) {
  /** @type {LeakReport[]} */
  const reports = [];
  let isIncomplete = queries.some(({ club }) => club.status === "connecting" && !club.problem);
  for (const query of queries.filter(({ club }) => club.status === "in")) {
    const report = query.get({});
    if (report) reports.push(report);
    if (report?.pending) query.askAgainSoon();
    isIncomplete ||= report ? report.pending > 0 : !query.problem;
  }
  return { reports, isIncomplete, problems: queries.flatMap(({ problem }) => problem || []) };
}

/** @param {Tally} tallied */
function totalsView({ hands, cost, trend, lines }) {
  if (lines.length === 0) return h("p", {}, t("desk.leaks.none", { count: hands }));
  return h(
    "div",
    {},
    h("p", {}, tWithElements("desk.leaks.total", { points: h("b", {}, decimal(cost, 2)), count: hands })),
    trend ? trendView(trend) : quiet(t("desk.leaks.too_few", { number: HANDS_FOR_TREND })),
    h("small", {}, t("desk.leaks.method")),
  );
}

/** @param {Source} source */
function emptyView(source) {
  return h(
    "div.stack",
    {},
    h("p", {}, t(`desk.leaks.empty.${source}`)),
    source !== "real" && primary(t("desk.random_hand"), deskRoute(catalogue().default, "")),
  );
}

/** @param {Tally} tallied */
function otherDrills({ lines }) {
  const others = DRILLED_LEAKS.filter((leak) => !lines.some((line) => line.leak === leak));
  const items = others.map((leak) => item(null, describeLeak(leak).name, deskRoute("drill", leak), icon("next")));
  const title = t(lines.length > 0 ? "desk.leaks.more_drills" : "desk.leaks.drills");
  return items.length > 0 && section(title, list(items));
}
