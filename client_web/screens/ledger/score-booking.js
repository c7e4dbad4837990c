// Getting one scored hand into the ledger, once.

/** @import { Booked, OpenedRecord, ShownResult } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { ScoreForm } from "./score-form.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { isStranger } from "../../net/players.js";
import { button, primary } from "../../widgets/ui/controls.js";
import { quiet } from "../../widgets/ui/page.js";
import { closingSheet, openSheet } from "../../widgets/ui/sheet.js";
import { attempt, toast } from "../../widgets/ui/toast.js";
import { findLookAlike } from "./score-look-alike.js";
import { TapGuard } from "./score-tap-guard.js";
import { bookingLink } from "./score-tonight.js";

export class Booking {
  isWaiting = false;
  #ledger;
  #form;
  #result;
  #onBooked;

  /**
   * @param {Ledger} ledger
   * @param {ScoreForm} form
   * @param {ShownResult} result What the form's cards score.
   * @param {() => void} onBooked Called once the ledger has this hand, whoever put it there.
   */
  constructor(ledger, form, result, onBooked) {
    this.#ledger = ledger;
    this.#form = form;
    this.#result = result;
    this.#onBooked = onBooked;
  }

  /** Those that booking adds to the club. */
  get newNames() {
    return this.#result.players.filter(({ player }) => isStranger(player)).map(({ name }) => name);
  }

  /** @param {number} [replaces] */
  start(replaces) {
    return this.#waitFor(async () => {
      const deal = this.#form.deal;
      const lookAlike = !replaces && (await findLookAlike(this.#ledger.club, this.#result));
      if (lookAlike) this.#askAbout(lookAlike, { hasSameCards: false });
      else await this.#send(deal, replaces);
    });
  }

  /** @param {() => Promise<void>} work */
  async #waitFor(work) {
    if (this.isWaiting) return;
    this.isWaiting = true;
    redraw();
    await attempt(work());
    this.isWaiting = false;
    redraw();
  }

  /**
   * The server books the same cards only once, so this is safe to repeat after a lost reply.
   * @param {ScoreForm["deal"]} deal
   * @param {number} [replaces]
   */
  async #send(deal, replaces) {
    const { club } = this.#ledger;
    const reason = this.#form.reason.trim() || t("ledger.usual_reason");
    const booked = await club.insist("book", { ...deal, add: this.newNames.length > 0, replaces, reason });
    if (booked.differs) {
      this.#askAbout(await club.insist("record", { seq: booked.seq }), { hasSameCards: true });
      return;
    }
    toast(outcomeText(booked, replaces));
    this.#onBooked();
  }

  /**
   * Offer to correct the record that this hand clashes with.
   * @param {OpenedRecord} other
   * @param {{hasSameCards: boolean}} clash
   */
  #askAbout({ record, may_void }, { hasSameCards }) {
    const { seq } = record;
    /** @param {number} [replaces] */
    const send = (replaces) => closingSheet(() => this.#waitFor(() => this.#send(this.#form.deal, replaces)));
    const content = () => [
      h("p", {}, hasSameCards ? t("scorekeeper.clash.same_cards", { seq }) : t("scorekeeper.clash.similar", { seq })),
      bookingLink(this.#ledger, record),
      may_void
        ? primary(t("scorekeeper.clash.correct", { seq }), send(seq))
        : quiet(t("scorekeeper.correct.not_allowed")),
      button(t("scorekeeper.clash.keep", { seq }), closingSheet(this.#onBooked)),
      !hasSameCards && button(t("scorekeeper.clash.another_hand"), send()),
    ];
    const guard = new TapGuard();
    guard.start();
    openSheet(t("scorekeeper.clash.title"), () => h("div.clash", { class: guard.isOn && "fresh" }, content()));
  }
}

/**
 * @param {Booked} booked
 * @param {number} [replaces]
 */
function outcomeText({ seq, new: isNew }, replaces) {
  if (seq === replaces) return t("scorekeeper.correct.unchanged", { seq });
  if (replaces) return t("scorekeeper.correct.booked", { seq, old: replaces });
  return isNew ? t("scorekeeper.booked", { seq }) : t("scorekeeper.already_booked", { seq });
}
