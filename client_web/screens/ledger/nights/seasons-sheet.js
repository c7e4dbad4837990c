// The club's seasons, which everyone can see and the host can change.

/** @import { PeriodList, Season } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { randomHex } from "../../../lib/hex.js";
import { t } from "../../../lib/language.js";
import { dotted } from "../../../text/words.js";
import { actions, button, item, list, named, primary, tag } from "../../../widgets/ui/controls.js";
import { formValue, labelled, textForm } from "../../../widgets/ui/forms.js";
import { quiet } from "../../../widgets/ui/page.js";
import { openSheet, sheetIsOpen } from "../../../widgets/ui/sheet.js";
import { nightAfter } from "../dates.js";
import { nightsRoute } from "./routes.js";
import { isInSeason, seasonDates } from "./seasons.js";

/** @typedef {Omit<Season, "named">} Draft */

/** @param {Ledger} ledger */
export function openSeasons(ledger) {
  openSheet(t("ledger.seasons.title"), () => {
    const { periods, club } = ledger;
    if (!periods) return quiet(t("common.loading"));
    return [
      list(periods.seasons.toReversed().map((season) => seasonItem(ledger, season, periods.tonight))),
      quiet(t("ledger.seasons.note")),
      club.runsClub
        ? primary(t("ledger.seasons.add"), () => openNewSeason(ledger, nextSeason(periods)))
        : quiet(t("ledger.seasons.host_only")),
    ];
  });
}

/**
 * @param {Ledger} ledger
 * @param {Season} season
 * @param {string} tonight
 */
function seasonItem(ledger, season, tonight) {
  const { club } = ledger;
  const note = dotted(seasonDates(season), !season.named && t("ledger.seasons.unnamed"));
  const edit = () => (season.named ? openSeason(ledger, season, tonight) : openNewSeason(ledger, season));
  return item(
    club.runsClub ? "edit" : "calendar",
    [named(season.name), h("small", {}, note)],
    club.runsClub ? edit : nightsRoute(club, { span: "season", season: season.id }),
    isInSeason(tonight, season) && tag(t("ledger.seasons.current")),
  );
}

/**
 * It starts tonight, or as soon afterwards as the host's other seasons allow.
 * @param {PeriodList} periods
 */
function nextSeason({ seasons, tonight }) {
  const latest = seasons.findLast((season) => season.named);
  const taken = latest?.last ?? latest?.first;
  return { name: "", first: taken && taken >= tonight ? nightAfter(taken) : tonight, last: null };
}

/**
 * @param {Ledger} ledger
 * @param {Omit<Draft, "id">} suggested
 */
function openNewSeason(ledger, suggested) {
  // One id for every try, so that a repeat after a lost reply adds one season.
  const draft = { ...suggested, id: `s${randomHex(8)}` };
  openSheet(t("ledger.seasons.add"), () => seasonForm(ledger, draft));
}

/**
 * @param {Ledger} ledger
 * @param {Season} season
 * @param {string} tonight
 */
function openSeason(ledger, season, tonight) {
  const canEnd = isInSeason(tonight, season) && season.last !== tonight;
  // The eve of the next season is listed as its last night, but saving must not fix that.
  const last = ledger.periods?.open_ended.includes(season.id) ? null : season.last;
  openSheet(t("ledger.seasons.edit"), () => [
    seasonForm(ledger, { ...season, last }),
    actions(
      canEnd && button(t("ledger.seasons.end"), () => submitEndingOn(tonight)),
      button(t("ledger.seasons.remove"), () => openRemoval(ledger, season)),
    ),
  ]);
}

/**
 * @param {Ledger} ledger
 * @param {Draft} draft
 */
function seasonForm(ledger, { id, name, first, last }) {
  const dateField = { type: "date", max: "2999-12-31" };
  return textForm({
    label: t("ledger.seasons.name"),
    value: name,
    extra: [
      h(
        "div.season-dates",
        {},
        labelled(t("ledger.seasons.first"), h("input", { ...dateField, name: "first", value: first, required: true })),
        labelled(t("ledger.seasons.last"), h("input", { ...dateField, name: "last", value: last ?? "" })),
      ),
      quiet(t("ledger.seasons.last_note")),
    ],
    verb: t("common.save"),
    submit: (typed, form) =>
      save(ledger, { id, name: typed, first: formValue(form, "first"), last: formValue(form, "last") || null }),
  });
}

/**
 * Through the form, so that its other changes are saved too.
 * @param {string} night
 */
function submitEndingOn(night) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector(".season-dates [name=last]"));
  field.value = night;
  field.form?.requestSubmit();
}

/**
 * @param {Ledger} ledger
 * @param {Season} season
 */
function openRemoval(ledger, { id, name }) {
  const remove = () => backToListAfter(ledger, ledger.club.ask("remove_season", { season: id }));
  openSheet(t("ledger.seasons.removal.title", { name }), () => [
    h("p", {}, t("ledger.seasons.removal.note")),
    actions(
      button(t("common.cancel"), () => openSeasons(ledger)),
      button(t("ledger.seasons.remove"), remove, { class: "danger" }),
    ),
  ]);
}

/**
 * @param {Ledger} ledger
 * @param {Draft} draft
 */
function save(ledger, { id, name, first, last }) {
  return backToListAfter(ledger, ledger.club.ask("save_season", { season: id, name, first, last }));
}

/**
 * After a refusal the sheet stays as it is, with what was typed.
 * @param {Ledger} ledger
 * @param {Promise<unknown>} outcome
 */
async function backToListAfter(ledger, outcome) {
  if ((await outcome) && sheetIsOpen()) openSeasons(ledger);
}
