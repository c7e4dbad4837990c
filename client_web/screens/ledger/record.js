// One record: a hand replays on the same felt as it was played on.

/** @import { OpenedRecord, PeriodList, ShownResult, Summary } from "../../net/wire.js" */
/** @import { Screen } from "../screen.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { dotted } from "../../text/words.js";
import { showdownFelt } from "../../widgets/showdown/felt.js";
import { showdownPanel } from "../../widgets/showdown/results.js";
import { Showdown } from "../../widgets/showdown/showdown.js";
import { iconButton, narrowButton, primary } from "../../widgets/ui/controls.js";
import { backOr, bar, panel, problemPage, quiet, section, waitingPage } from "../../widgets/ui/page.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { nightText } from "./dates.js";
import { importSummary } from "./importing/past-imports.js";
import { Ledger } from "./ledger.js";
import { nightRoute } from "./nights/routes.js";
import { isMe } from "./people.js";
import { recordDetails } from "./record-details.js";
import { formerNames, withTodaysNames } from "./record-names.js";
import { recordProofMark } from "./record-proof.js";
import { recordDate, recordGame, recordTitle } from "./record-title.js";
import { openReview } from "./review.js";
import { saveHandButton } from "./save-hand.js";
import { shareHandButton } from "./sharing/share-hand.js";
import { TableReview } from "./table-review.js";

/**
 * @param {string} id
 * @param {string} number
 * @param {string} [table] Asks for the hand's review alone, with a way back to this table.
 * @returns {Screen}
 */
export function open(id, number, table) {
  const seq = Number(number) || 0;
  if (table) return new TableReview(id, seq, table);
  const page = new RecordPage(new Ledger(id), seq);
  return { view: () => page.view(), title: () => t("record.number", { seq }), close: () => page.close() };
}

class RecordPage {
  /** @type {Showdown | undefined} */
  #showdown;
  #query;
  #imports;

  /**
   * @param {Ledger} ledger
   * @param {number} seq
   */
  constructor(ledger, seq) {
    this.ledger = ledger;
    this.club = ledger.club;
    this.seq = seq;
    this.#query = ledger.live("record");
    this.#imports = ledger.live("imports");
  }

  close() {
    this.#showdown?.stop();
    this.ledger.close();
  }

  view() {
    const opened = this.#opened;
    const { periods } = this.ledger;
    if (this.#query.problem) return problemPage(t("record.not_found"), this.#query.problem);
    if (!opened || !periods) return waitingPage(t("record.loading"));
    return opened.result ? this.#handPage(opened, opened.result, periods) : this.#plainPage(opened, periods);
  }

  get #opened() {
    return this.#query.get({ seq: this.seq });
  }

  get #back() {
    return { label: t("common.back"), to: backOr(ledgerRoute(this.club, "hands")) };
  }

  /**
   * @param {OpenedRecord} opened
   * @param {PeriodList} periods
   */
  #plainPage(opened, { tables, zone }) {
    const { club } = this;
    const { record } = opened;
    const imported = record.kind === "import" && this.#imports.get({})?.imports.find(({ seq }) => seq === record.seq);
    const facts = imported ? importSummary(club, imported, zone) : quiet(recordDate(record, zone));
    return [
      bar({ back: this.#back, title: t("common.ledger"), note: numberOf(record) }),
      h("main.page.narrow-page", {}, section(recordTitle(club, record, tables), facts, recordDetails(club, opened))),
    ];
  }

  /**
   * @param {OpenedRecord} opened
   * @param {ShownResult} result
   * @param {PeriodList} periods
   */
  #handPage(opened, result, { tables, zone }) {
    const { record } = opened;
    const { club, seq } = this;
    const showdown = this.#showdownOf(withTodaysNames(club, result));
    const results = showdownPanel(
      showdown,
      narrowButton(t("record.replay"), () => showdown.play(club)),
      recordProofMark(result),
      narrowButton(t("record.review.open"), () => openReview(club, seq)),
      primary(t("record.entries.open"), () => this.#openDetails()),
    );
    const names = formerNames(club, result);
    return h(
      "div.stage",
      { class: names.length > 0 && "with-former-names" },
      bar(
        {
          back: this.#back,
          title: recordTitle(club, record, tables),
          note: dotted(numberOf(record), recordDate(record, zone), recordGame(record)),
        },
        iconButton(
          "calendar",
          t("record.night", { date: nightText(record.night) }),
          nightRoute(club, {}, record.night),
        ),
        saveHandButton(club, opened, result),
        shareHandButton(this.ledger, seq),
      ),
      names.length > 0 && h("p.former-names", {}, dotted(...names)),
      h("main.play", {}, showdownFelt(showdown, club), panel(t("record.results"), results)),
    );
  }

  /**
   * The same one, with its replay, until a player is renamed or merged.
   * @param {ShownResult} result
   */
  #showdownOf(result) {
    const { club } = this;
    if (this.#showdown && castOf(this.#showdown.result) === castOf(result)) return this.#showdown;
    const me = result.players.find(({ player }) => isMe(club, player));
    this.#showdown?.stop();
    this.#showdown = new Showdown(result, me?.player ?? "");
    return this.#showdown;
  }

  #openDetails() {
    openSheet(t("record.number", { seq: this.seq }), () => {
      const opened = this.#opened;
      const zone = this.ledger.periods?.zone;
      // A phone's bar has no room for all of the date.
      return opened && zone && [quiet(recordDate(opened.record, zone)), recordDetails(this.club, opened)];
    });
  }
}

/** @param {ShownResult} result */
function castOf({ players }) {
  return JSON.stringify(players.map(({ player, name }) => [player, name]));
}

/** @param {Summary} record */
function numberOf({ seq, voided_by }) {
  return dotted(voided_by && t("record.voided_mark"), t("record.number", { seq }));
}
