// Correcting a hand. It has a form of its own, so a new hand that is half entered waits untouched.

/** @import { OpenedRecord } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { recordRoute, scorekeeperRoute } from "../../lib/routes.js";
import { actions, button, primary } from "../../widgets/ui/controls.js";
import { fieldValue, labelled } from "../../widgets/ui/forms.js";
import { problemPage, waitingPage } from "../../widgets/ui/page.js";
import { ScoreForm } from "./score-form.js";
import { ScorePage } from "./score-page.js";

export class Correction {
  /** @type {ScorePage | undefined} */
  #page;
  #record;
  #address = location.hash;
  #hasLeft = false;

  /**
   * @param {Ledger} ledger
   * @param {number} seq
   */
  constructor(ledger, seq) {
    this.ledger = ledger;
    this.seq = seq;
    this.#record = ledger.live("record");
  }

  /** The record that booking will void. There is none if it has been voided already. */
  get replaces() {
    return this.#opened?.record.voided_by ? undefined : this.seq;
  }

  get heading() {
    return {
      back: { label: t("scorekeeper.correct.cancel"), to: () => this.leave() },
      title: t("scorekeeper.correct.title", { seq: this.seq }),
    };
  }

  view() {
    const opened = this.#opened;
    if (this.#record.problem) return problemPage(t("record.not_found"), this.#record.problem, this.#onwardButton());
    if (!opened || this.#hasLeft) return waitingPage(t("record.loading"));
    const obstacle = obstacleTo(opened);
    if (obstacle) return this.#obstaclePage(obstacle);
    this.#page ??= new ScorePage(this.ledger, ScoreForm.correcting(this.ledger.club, opened), this);
    this.#page.form.followRecordText(opened.text ?? "");
    return this.#page.view();
  }

  /**
   * What booking will do.
   * @param {ScoreForm} form
   */
  explanation(form) {
    const { seq } = this;
    if (!this.replaces) return h("p.warning", { key: "voided" }, t("scorekeeper.correct.voided", { seq }));
    const tonight = this.ledger.periods?.tonight;
    const isLate = tonight && this.#opened?.record.night !== tonight;
    const reason = h("input", {
      value: form.reason,
      maxlength: 200,
      dir: "auto",
      autocomplete: "off",
      oninput(event) {
        form.reason = fieldValue(event);
        redraw();
      },
    });
    return [
      h("p.warning", {}, isLate ? t("scorekeeper.correct.note_late", { seq }) : t("scorekeeper.correct.note", { seq })),
      labelled(t("scorekeeper.correct.reason"), reason),
    ];
  }

  /**
   * The address is replaced, so that neither Back nor a reload returns to these cards.
   * @param {Promise<void>} [previewLeft] The preview's entry in the history must go first.
   */
  async leave(previewLeft) {
    this.#hasLeft = true;
    this.#page?.form.forget();
    redraw();
    await previewLeft;
    if (location.hash === this.#address) location.replace(scorekeeperRoute(this.ledger.club));
  }

  get #opened() {
    return this.#record.get({ seq: this.seq });
  }

  #onwardButton() {
    return primary(t("scorekeeper.correct.onward"), () => this.leave());
  }

  /** @param {{text: string, seq: number}} obstacle */
  #obstaclePage({ text, seq }) {
    const look = button(t("scorekeeper.open_record", { seq }), recordRoute(this.ledger.club, seq));
    return problemPage(t("record.number", { seq: this.seq }), text, actions(look, this.#onwardButton()));
  }
}

/**
 * Why a record cannot be corrected, if it cannot, and the record to look at instead.
 * @param {OpenedRecord} opened
 */
function obstacleTo({ record: { seq, voided_by }, result, may_void, replaced_by, restored_by }) {
  const successor = replaced_by ?? restored_by;
  if (!result) return { seq, text: t("scorekeeper.correct.not_a_hand") };
  if (successor) return { seq: successor, text: t("scorekeeper.correct.done", { seq: successor }) };
  return voided_by || may_void ? null : { seq, text: t("scorekeeper.correct.not_allowed") };
}
