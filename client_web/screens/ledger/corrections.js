// The host's corrections and closings.

/** @import { Report, Summary } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { TextForm } from "../../widgets/ui/forms.js" */
/** @import { Ledger } from "./ledger.js" */
import { h } from "../../lib/dom.js";
import { randomHex } from "../../lib/hex.js";
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { isBot } from "../../net/players.js";
import { button } from "../../widgets/ui/controls.js";
import { formValue, labelled, select } from "../../widgets/ui/forms.js";
import { quiet } from "../../widgets/ui/page.js";
import { promptSheet } from "../../widgets/ui/sheet.js";
import { nightRangeText } from "./dates.js";
import { WITHOUT_PLAYERS } from "./featured.js";
import { peopleChoices, wasEnteredByMe } from "./people.js";

const REASON_FIELD = { label: t("ledger.reason"), field: { maxlength: 200 } };

/**
 * Nothing for those who may not close a period, or if all that is shown has been closed.
 * @param {Ledger} ledger
 * @param {Report} report
 */
export function closingButton(ledger, report) {
  const { club, query } = ledger;
  const isUnclosed = report.through > (club.view?.period_start ?? 0);
  return club.runsClub && !query.bots && isUnclosed && button(t("ledger.closing.open"), () => openClosing(ledger));
}

/**
 * The name that it offers is the dates of the nights that it would close, which may be more than the page shows.
 * @param {Ledger} ledger
 */
export async function openClosing({ club, periods }) {
  const played = await club.ask("nights", { period: club.view?.period_start, ...WITHOUT_PLAYERS, limit: 0 });
  if (!played || !periods) return;
  const dates = nightRangeText(played.first_night ?? periods.tonight, played.last_night ?? periods.tonight);
  promptSheet(t("ledger.closing.title"), {
    label: t("ledger.closing.name"),
    value: dates,
    extra: [
      played.played > 0 && h("p", {}, t("ledger.closing.covers", { count: played.played, dates })),
      quiet(t("ledger.closing.note")),
    ],
    verb: t("ledger.closing.submit"),
    async submit(name) {
      const after = club.view?.period_start;
      const closing = await club.ask("close_period", { name });
      if (closing) location.hash = ledgerRoute(club, "standings", { span: `${after}-${closing.seq}` });
    },
  });
}

/**
 * @param {Club} club
 * @param {Summary} record
 */
export function openVoiding(club, record) {
  promptSheet(t("ledger.void.title"), voidingForm(club, record, t("ledger.void.note")));
}

/**
 * @param {Club} club
 * @param {Summary} record
 */
export function openResultsVoiding(club, record) {
  promptSheet(t("ledger.void.totals_title"), voidingForm(club, record, t("ledger.void.totals_note")));
}

/**
 * @param {Club} club
 * @param {Summary} record
 * @param {string} note
 * @returns {TextForm}
 */
function voidingForm(club, record, note) {
  return {
    ...REASON_FIELD,
    // Taking back one's own entry needs no explaining.
    value: wasEnteredByMe(club, record) ? t("ledger.usual_reason") : "",
    extra: quiet(note),
    verb: t("ledger.void.submit"),
    submit: (reason) => club.ask("void", { seq: record.seq, reason }),
  };
}

/** @param {Club} club */
export function openAdjustment(club) {
  // One key for every try, so that a repeat after a lost reply moves the points once.
  const key = randomHex(12);
  promptSheet(t("ledger.adjust.title"), {
    ...REASON_FIELD,
    extra: [
      twoPeople(
        club,
        { name: "opponent", label: t("ledger.adjust.from") },
        { name: "player", label: t("ledger.adjust.to") },
      ),
      labelled(
        t("ledger.points"),
        h("input", { name: "points", type: "number", min: 1, max: 1_000_000, required: true }),
      ),
    ],
    verb: t("ledger.adjust.submit"),
    submit: (reason, form) =>
      club.ask("adjust", {
        player: formValue(form, "player"),
        opponent: formValue(form, "opponent"),
        points: Number(formValue(form, "points")),
        reason,
        key,
      }),
  });
}

/** @param {Club} club */
export function openMerge(club) {
  promptSheet(t("ledger.merge.title"), {
    ...REASON_FIELD,
    extra: [
      twoPeople(
        club,
        { name: "player", label: t("ledger.merge.player") },
        { name: "into", label: t("ledger.merge.into") },
      ),
      quiet(t("ledger.merge.note")),
    ],
    verb: t("ledger.merge.submit"),
    submit: (reason, form) =>
      club.ask("merge", { player: formValue(form, "player"), into: formValue(form, "into"), reason }),
  });
}

/**
 * @param {Club} club
 * @param {string} player
 */
export function openUnmerge(club, player) {
  promptSheet(t("ledger.unmerge.title"), {
    ...REASON_FIELD,
    verb: t("ledger.unmerge.submit"),
    submit: (reason) => club.ask("merge", { player, into: null, reason }),
  });
}

/**
 * Two lists of people. They start at nobody, so that no points move to someone who was not chosen.
 * @param {Club} club
 * @param {{name: string, label: string}} first
 * @param {{name: string, label: string}} second
 */
function twoPeople(club, first, second) {
  const options = [["", t("common.choose")], ...peopleChoices(club).filter(([player]) => !isBot(player))];
  return h(
    "div.filters",
    {},
    select({ ...first, options, required: true }),
    select({ ...second, options, required: true }),
  );
}
