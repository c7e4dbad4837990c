// Entering a game's totals without its cards. The address may have its `night`, or the record that it `replaces`.

/** @import { OpenedRecord } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Screen } from "../../screen.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { PointsRow } from "./fields.js" */
/** @import { Typed } from "./totals-draft.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { ledgerRoute, recordRoute } from "../../../lib/routes.js";
import { isBot, isCurrentPerson, isStranger, strangerId } from "../../../net/players.js";
import { isLong } from "../../../widgets/club/long-list.js";
import { avatar } from "../../../widgets/ui/avatar.js";
import { actions, button, primary } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { backOr, bar, quiet } from "../../../widgets/ui/page.js";
import { confirmSheet, promptSheet } from "../../../widgets/ui/sheet.js";
import { toast } from "../../../widgets/ui/toast.js";
import { isNight, nightText } from "../dates.js";
import { WITHOUT_PLAYERS } from "../featured.js";
import { nightRoute } from "../nights/routes.js";
import { peopleChips } from "../people-chips.js";
import { complaintAbout, nightField, pointsFields, runningSum } from "./fields.js";
import { nameOfStranger, TotalsDraft } from "./totals-draft.js";

/**
 * @param {Ledger} ledger
 * @returns {Screen}
 */
export function open(ledger) {
  return new TotalsPage(ledger);
}

class TotalsPage {
  #ledger;
  #club;
  #night;
  #replaces;
  #draft;
  #records;
  #nights;
  /** The night of totals that an earlier visit sent, and that are now known to have been saved. */
  #savedEarlier = "";
  #isClosed = false;

  /** @param {Ledger} ledger */
  constructor(ledger) {
    const { night, replaces = "" } = ledger.query;
    this.#ledger = ledger;
    this.#club = ledger.club;
    this.#night = isNight(night) ? night : undefined;
    this.#replaces = /^[1-9]\d{0,8}$/.test(replaces) ? Number(replaces) : undefined;
    this.#draft = new TotalsDraft(this.#club, { night: this.#night, replaces: this.#replaces });
    this.#records = ledger.live("record");
    this.#nights = ledger.live("nights");
    this.#finishEarlierSave();
  }

  title = () => (this.#replaces ? t("totals.replace.title") : t("totals.title"));

  view = () => [
    bar({
      back: { label: t("common.back"), to: backOr(ledgerRoute(this.#club, "nights")) },
      title: this.title(),
      note: this.#club.view?.name,
    }),
    h("main.page.totals-page", {}, this.#savedEarlier && this.#savedNote(), this.#body()),
  ];

  close() {
    this.#isClosed = true;
  }

  #body() {
    const { stored } = this.#draft;
    if (this.#replaces && !stored?.sent) return this.#replacementForm(this.#replaces);
    const night = stored?.night ?? this.#night ?? this.#ledger.periods?.tonight;
    return night ? this.#form({ night, points: stored?.points ?? {} }) : quiet(t("common.loading"));
  }

  /** @param {number} seq */
  #replacementForm(seq) {
    const opened = this.#records.get({ seq });
    if (!opened) return quiet(this.#records.problem || t("common.loading"));
    const obstacle = obstacleToReplacing(opened);
    if (obstacle) {
      const link = button(t("totals.replace.see"), recordRoute(this.#club, seq));
      return h("div.box", {}, h("p", {}, obstacle), link);
    }
    const { night, nets } = opened.record;
    const points = Object.fromEntries(Object.entries(nets).map(([player, net]) => [player, String(net)]));
    return this.#form(this.#draft.stored ?? { night, points }, night);
  }

  /**
   * @param {Typed} typed
   * @param {string} [replacedNight]
   */
  #form(typed, replacedNight) {
    const { stored } = this.#draft;
    const isSending = Boolean(stored?.sent);
    const rows = rowsOf(this.#club, typed);
    /** @type {(id: string, text: string) => void} */
    const write = (id, text) => this.#draft.write({ ...typed, points: { ...typed.points, [id]: text } });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const date = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
      const complaint = isNight(date?.value) ? complaintAbout(rows) : t("totals.no_date");
      if (complaint) toast(complaint);
      else this.#save(typed, false);
    };
    const warning = !isSending && this.#warningAbout(typed.night, replacedNight);
    return h(
      "form.totals-form",
      { onsubmit, novalidate: true },
      h(
        "div.box",
        { inert: isSending },
        nightField(t("totals.date"), typed.night, (night) => this.#draft.write({ ...typed, night })),
        this.#periodWarning(typed.night),
        quiet(this.#replaces ? t("totals.replace.note") : t("totals.note")),
        warning && h("p.warning", { role: "status" }, warning),
      ),
      h(
        "div.box",
        { inert: isSending },
        isLong(this.#club.players.filter(isCurrentPerson)) && this.#whoPlayed(typed),
        pointsFields(rows, write),
        actions(
          button([icon("plus"), t("totals.add")], () => this.#openAdding(rows, write)),
          stored && button(t("totals.clear.open"), () => this.#openClearing()),
        ),
      ),
      h(
        "div.sticky-footer",
        {},
        runningSum(rows),
        h("button.button.primary", { disabled: isSending }, isSending ? t("totals.saving") : t("common.save")),
      ),
    );
  }

  /** @param {Typed} typed */
  #whoPlayed(typed) {
    /** @param {string} player */
    const toggle = (player) => {
      const { [player]: entered, ...others } = typed.points;
      this.#draft.write({ ...typed, points: entered === undefined ? { ...others, [player]: "" } : others });
    };
    return [quiet(t("totals.choose")), peopleChips(this.#club, { chosen: Object.keys(typed.points), toggle })];
  }

  /**
   * @param {string} night
   * @param {string} [replacedNight] Its results are those that are being corrected.
   */
  #warningAbout(night, replacedNight) {
    if (night === replacedNight) return "";
    const [found] =
      this.#nights.get({ first_night: night, last_night: night, ...WITHOUT_PLAYERS, limit: 1 })?.nights ?? [];
    if (found?.entered) return t("totals.has_results");
    return found?.hands ? t("totals.has_hands", { count: found.hands }) : "";
  }

  /** @param {string} night */
  #periodWarning(night) {
    const from = this.#ledger.periods?.period_from;
    if (!from || !isNight(night) || night >= from) return null;
    const values = { night: nightText(from) };
    const text = this.#replaces ? t("totals.replace.before_period", values) : t("totals.before_period", values);
    return h("p.warning", { role: "status" }, text);
  }

  #savedNote() {
    const text = t("totals.saved_earlier", { night: nightText(this.#savedEarlier) });
    const link = primary(t("totals.see_night"), nightRoute(this.#club, {}, this.#savedEarlier));
    return h("div.box", { key: "saved" }, h("p", { role: "status" }, text), link);
  }

  /**
   * @param {PointsRow[]} rows
   * @param {(id: string, text: string) => void} write
   */
  #openAdding(rows, write) {
    /** @param {string} typedName */
    const submit = async (typedName) => {
      const name = typedName.trim();
      const found = await this.#club.ask("find_player", { name });
      if (!found) return false;
      const id = found.player && !isBot(found.player) ? this.#club.personOf(found.player) : strangerId(name);
      const listed = rows.find((row) => row.id === id);
      if (listed) toast(t("totals.already_listed", { name: listed.name }));
      else write(id, "");
      return true;
    };
    const field = { pattern: ".*\\S.*" };
    promptSheet(t("totals.add"), { label: t("totals.name"), verb: t("totals.add_submit"), field, submit });
  }

  #openClearing() {
    confirmSheet(t("totals.clear.title"), t("totals.clear.text"), t("totals.clear.open"), () => this.#draft.clear());
  }

  /**
   * @param {Typed} typed
   * @param {boolean} again
   */
  async #save(typed, again) {
    if (this.#draft.stored?.sent) return;
    const outcome = await this.#draft.send(typed, again);
    if (outcome === "saved" && this.#replaces) toast(t("totals.replace.done"));
    if (this.#isClosed) return;
    // Back then leads to where the player came from, and not to an empty form.
    if (outcome === "saved") location.replace(nightRoute(this.#club, {}, typed.night));
    if (outcome === "identical") {
      confirmSheet(t("totals.again.title"), t("totals.again.text"), t("totals.again.submit"), () =>
        this.#save(typed, true),
      );
    }
  }

  /** Only the server knows whether totals that were sent just before a reload have arrived. */
  async #finishEarlierSave() {
    const sent = this.#draft.stored?.sent;
    if (!sent || (await this.#draft.resend(sent)) !== "saved") return;
    this.#savedEarlier = sent.night;
    redraw();
  }
}

/** @param {OpenedRecord} opened */
function obstacleToReplacing({ record, may_void: mayVoid }) {
  if (record.kind !== "results") return t("error.bad_results.replaces", { seq: record.seq });
  if (record.voided_by) return t("totals.replace.voided");
  return mayVoid ? "" : t("totals.replace.not_allowed");
}

/**
 * Everyone who is in the club, unless it is a large one, and then anyone else who is in the draft.
 * @param {Club} club
 * @param {Typed} typed
 * @returns {PointsRow[]}
 */
function rowsOf(club, { points }) {
  const people = club.players.filter(isCurrentPerson);
  const members = isLong(people) ? [] : people;
  const ids = new Set([...members.map(({ player }) => player), ...Object.keys(points)]);
  return [...ids].map((id) => {
    const name = isStranger(id) ? nameOfStranger(id) : club.nameOf(id);
    return { id, name, text: points[id] ?? "", picture: avatar(club, { player: id, name }) };
  });
}
