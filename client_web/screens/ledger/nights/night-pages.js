// A period's nights, a page at a time. The page is in the address, so that Back returns to it.

/** @import { NightsReport, Requests } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { iconButton } from "../../../widgets/ui/controls.js";
import { FEATURED } from "../featured.js";

// As many as fit across a desktop.
const NIGHTS_A_PAGE = 15;

export class NightPages {
  #ledger;
  #query;
  /** @type {{subject: string, offset: number, report: NightsReport} | null} */
  #shown = null;

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.#ledger = ledger;
    this.#query = ledger.live("nights");
  }

  get problem() {
    return this.#query.problem;
  }

  /** Of the page that is shown. */
  get offset() {
    return this.#shown?.offset ?? 0;
  }

  /**
   * The last page stays until the next has come, so that nothing on the screen jumps.
   * @param {Requests["nights"]} fields
   */
  get(fields) {
    const subject = JSON.stringify(fields);
    if (this.#shown && this.#shown.subject !== subject) {
      this.#shown = null;
      this.#turnTo(0);
    }
    const offset = this.#offsetAsked();
    const report = this.#query.get({ ...fields, featured: FEATURED, offset, limit: NIGHTS_A_PAGE });
    if (report && offset > 0 && offset >= report.listed) this.#turnTo(0);
    else if (report) this.#shown = { subject, offset, report };
    return this.problem ? null : (this.#shown?.report ?? null);
  }

  /** Nothing, if the nights fit on one page. */
  pager() {
    if (!this.#shown) return null;
    const { offset, report } = this.#shown;
    const last = offset + report.nights.length;
    if (offset === 0 && last === report.listed) return null;
    return h(
      "div.night-pager",
      {},
      iconButton("back", t("ledger.nights.newer"), () => this.#turnTo(offset - NIGHTS_A_PAGE), {
        disabled: offset === 0,
      }),
      h("span.quiet", {}, t("ledger.nights.page", { first: offset + 1, last, total: report.listed })),
      iconButton("next", t("ledger.nights.older"), () => this.#turnTo(last), { disabled: last === report.listed }),
    );
  }

  #offsetAsked() {
    const { offset = "" } = this.#ledger.query;
    return /^\d{1,6}$/.test(offset) ? Number(offset) : 0;
  }

  /** @param {number} offset */
  #turnTo(offset) {
    this.#ledger.go({ offset: offset > 0 ? String(offset) : "" });
  }
}
