// Tap or type a hand in, look at the score, and book it.

/** @import { ShownResult } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Correction } from "./score-correction.js" */
/** @import { ScoreForm } from "./score-form.js" */
import { jokersOf } from "../../games/families.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { clubRoute, ledgerRoute } from "../../lib/routes.js";
import { isStranger } from "../../net/players.js";
import { asRefusal } from "../../net/refusal.js";
import { listed } from "../../text/words.js";
import { showdownFelt } from "../../widgets/showdown/felt.js";
import { showdownPanel } from "../../widgets/showdown/results.js";
import { Showdown } from "../../widgets/showdown/showdown.js";
import { actions, iconButton, narrowButton, primary } from "../../widgets/ui/controls.js";
import { bar, panel, problemNote } from "../../widgets/ui/page.js";
import { Booking } from "./score-booking.js";
import { scoreFields } from "./score-fields.js";
import { HistoryStep } from "./score-history-step.js";
import { TapGuard } from "./score-tap-guard.js";
import { tonightsBookings } from "./score-tonight.js";

const ROOM_BESIDE_FORM = "(orientation: landscape) and (min-height: 600px)";

export class ScorePage {
  /** @type {{contents: string, showdown: Showdown, booking: Booking} | null} With the form as it was then. */
  #scored = null;
  #problem = "";
  #guard = new TapGuard();
  #step = new HistoryStep();
  #tonightView;

  /**
   * @param {Ledger} ledger
   * @param {ScoreForm} form
   * @param {Correction} [correction]
   */
  constructor(ledger, form, correction) {
    this.ledger = ledger;
    this.form = form;
    this.correction = correction;
    this.#tonightView = tonightsBookings(ledger);
    if (correction) this.#guard.start();
  }

  view() {
    this.form.sync();
    if (this.#scored && this.#scored.contents !== this.form.contents) this.#backToForm();
    if (this.#scored) return h("div.stage", { key: "scored" }, this.#bar(), this.#scoreView(this.#scored));
    return h("div.keeper", { key: "keeper", class: this.#guard.isOn && "fresh" }, this.#bar(), this.#formView());
  }

  #bar() {
    const { club } = this.ledger;
    const heading = this.correction?.heading ?? {
      back: { label: t("ledger.back_to_club"), to: clubRoute(club) },
      title: t("scorekeeper.title"),
    };
    const back = this.#scored ? { label: t("common.back"), to: () => this.#backToForm() } : heading.back;
    return bar(
      { ...heading, back, note: club.view?.name },
      iconButton("standings", t("common.ledger"), ledgerRoute(club, "hands")),
    );
  }

  #formView() {
    const { form, correction } = this;
    const fields = scoreFields(form, (changes) => this.#edit(() => Object.assign(form, changes)));
    const buttons = actions(
      this.#clearOrUndoButton(),
      primary(t("scorekeeper.score"), () => this.#score(), { disabled: !form.canScore }),
    );
    const problem = problemNote(this.#problem);
    const deck = !form.typing && form.pad.deckView(jokersOf(form.rules));
    const isBeside = matchMedia(ROOM_BESIDE_FORM).matches;
    const tonight = correction ? null : this.#tonightView(!isBeside);
    return [
      h("main", {}, correction?.explanation(form), tonight?.latest, fields, !isBeside && tonight?.list),
      h("div.keeper-side", {}, panel(t("scorekeeper.cards"), problem, deck, buttons), isBeside && tonight?.list),
    ];
  }

  #clearOrUndoButton() {
    const { form } = this;
    /** @param {() => void} change */
    const once = (change) => () => {
      this.#guard.start();
      this.#edit(change);
    };
    const undo = once(() => form.undoClear());
    const clear = once(() => form.clear());
    if (form.canUndoClear) return narrowButton(t("scorekeeper.undo_clear"), undo);
    return narrowButton(t("scorekeeper.clear"), clear, { disabled: form.isEmpty });
  }

  /** @param {{showdown: Showdown, booking: Booking}} scored */
  #scoreView({ showdown, booking }) {
    const props = { disabled: booking.isWaiting };
    showdown.ignoringTaps = this.#guard.isOn;
    const results = showdownPanel(
      showdown,
      narrowButton(t("scorekeeper.edit"), () => this.#backToForm(), props),
      primary(h("span.name", {}, this.#bookLabel(booking)), () => booking.start(this.correction?.replaces), props),
    );
    return h("main.play", {}, showdownFelt(showdown, this.ledger.club), panel(t("record.results"), results));
  }

  /** @param {Booking} booking */
  #bookLabel({ isWaiting, newNames }) {
    if (isWaiting) return t("scorekeeper.booking");
    if (newNames.length > 0) return t("scorekeeper.add_and_book", { names: listed(newNames) });
    const seq = this.correction?.replaces;
    return seq ? t("scorekeeper.correct.book", { seq }) : t("scorekeeper.book");
  }

  /** @param {() => void} change */
  #edit(change) {
    change();
    this.#problem = "";
    redraw();
  }

  #backToForm() {
    this.#scored = null;
    this.#step.leave();
    this.#guard.start();
    redraw();
  }

  async #score() {
    const { form, ledger } = this;
    const { contents } = form;
    const address = location.hash;
    try {
      const { result } = await ledger.club.link.request("score", form.deal);
      const booking = new Booking(ledger, form, result, () => this.#booked(contents));
      this.#scored = { contents, showdown: new Showdown(withClubNames(ledger.club, result), ""), booking };
      if (location.hash === address) this.#step.enter(() => this.#scored && this.#backToForm());
      this.#problem = "";
      this.#guard.start();
    } catch (error) {
      this.#problem = asRefusal(error).message;
    }
    redraw();
  }

  /**
   * The answer may come after this page has been left, or after another tab has begun the next hand.
   * @param {string} contents The form as it was booked.
   */
  #booked(contents) {
    this.form.sync();
    if (this.correction) {
      this.correction.leave(this.#step.leave());
      return;
    }
    if (this.form.contents === contents) this.form.startNextHand();
    this.#backToForm();
  }
}

/**
 * A typed `ben` is Ben.
 * @param {Club} club
 * @param {ShownResult} result
 * @returns {ShownResult}
 */
function withClubNames(club, result) {
  const players = result.players.map((each) =>
    isStranger(each.player) ? each : { ...each, name: club.nameOf(each.player) },
  );
  return { ...result, players };
}
