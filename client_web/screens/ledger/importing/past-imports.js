// Imports that have been made, and taking one back.

/** @import { LiveQuery } from "../../../net/live-query.js" */
/** @import { ListedImport } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { ledgerRoute } from "../../../lib/routes.js";
import { dotted } from "../../../text/words.js";
import { actions, button, narrowButton, primary, tag } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { quiet, section } from "../../../widgets/ui/page.js";
import { promptSheet } from "../../../widgets/ui/sheet.js";
import { openClosing } from "../corrections.js";
import { clubDateAndTime, nightRangeText } from "../dates.js";
import { LINES_ONLY } from "../featured.js";

/**
 * @param {Club} club
 * @param {ListedImport[]} imports
 * @param {string} zone
 */
export function pastImports(club, imports, zone) {
  const lines = imports.map((each) => importLine(club, each, zone));
  return section(
    t("import.past.title"),
    lines.length > 0 ? h("ul.past-imports", {}, lines) : quiet(t("import.past.none")),
  );
}

/**
 * One import's file, games and dates, for its own record.
 * @param {Club} club
 * @param {ListedImport} listed
 * @param {string} zone
 */
export function importSummary(club, listed, zone) {
  return h("ul.past-imports", {}, importLine(club, listed, zone));
}

/**
 * The import that the host has just made.
 * @param {Ledger} ledger
 * @param {ListedImport} made
 * @param {LiveQuery<"report">} reports
 */
export function outcome(ledger, made, reports) {
  const { club } = ledger;
  const { seq, games, first_night: first, last_night: last } = made;
  const inThisPeriod = reports.get({
    period: club.view?.period_start,
    after: seq,
    through: seq + games,
    ...LINES_ONLY,
  });
  const isInStandings = Boolean(inThisPeriod?.report.lines.length);
  return h(
    "section.box.import-outcome",
    { key: "outcome" },
    icon("check"),
    h("h2", { role: "status" }, t("import.done.title", { count: games })),
    quiet(nightRangeText(first, last)),
    actions(
      primary(t("import.done.nights"), ledgerRoute(club, "nights", { span: "all" })),
      button(t("import.undo.open"), () => openUndo(club, made)),
    ),
    isInStandings &&
      h(
        "div.import-doubt",
        {},
        h("p", {}, t("import.done.in_standings")),
        button(t("ledger.closing.open"), () => openClosing(ledger)),
      ),
  );
}

/**
 * @param {Club} club
 * @param {ListedImport} listed
 * @param {string} zone
 */
function importLine(club, listed, zone) {
  const { seq, at, by, file, games, standing } = listed;
  const voided = games - standing;
  const contents = dotted(
    t("import.games", { count: games }),
    nightRangeText(listed.first_night, listed.last_night),
    standing > 0 && voided > 0 && t("import.past.voided", { count: voided }),
  );
  return h(
    "li",
    { key: seq },
    h(
      "div.grow",
      {},
      h("b", {}, h("bdi", {}, file || t("import.pasted"))),
      h("p", {}, contents),
      h("small", {}, t("import.past.by", { name: club.nameOf(club.personOf(by)), time: clubDateAndTime(at, zone) })),
    ),
    standing === 0 && tag(t("import.past.undone")),
    standing > 0 && club.runsClub && narrowButton(t("import.undo.open"), () => openUndo(club, listed)),
  );
}

/**
 * @param {Club} club
 * @param {ListedImport} listed
 */
function openUndo(club, { seq, standing }) {
  const isInClosedPeriod = seq < (club.view?.period_start ?? 0);
  promptSheet(t("import.undo.title"), {
    label: t("ledger.reason"),
    value: t("import.undo.reason"),
    field: { maxlength: 200, autofocus: false },
    extra: [quiet(t("import.undo.note", { count: standing })), isInClosedPeriod && quiet(t("import.undo.closed"))],
    verb: t("import.undo.submit"),
    submit: (reason) => club.ask("undo_import", { seq, reason }),
  });
}
