// The scorekeeper, for a new hand that was played with real cards, or for correcting one that is in the ledger.

/** @import { Screen } from "../screen.js" */
import { redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { Ledger } from "./ledger.js";
import { Correction } from "./score-correction.js";
import { ScoreForm } from "./score-form.js";
import { ScorePage } from "./score-page.js";

/**
 * @param {string} id
 * @param {string} [number] That of the record to correct.
 * @returns {Screen}
 */
export function open(id, number) {
  const ledger = new Ledger(id);
  /** @type {ScorePage | Correction | undefined} */
  let page;
  const closing = new AbortController();
  // Another tab may have changed the form, perhaps while this one was asleep.
  for (const event of ["storage", "visibilitychange"]) addEventListener(event, redraw, { signal: closing.signal });
  return {
    view() {
      // The form needs the club's players and the list of games, which are there by the first view.
      page ??= number ? new Correction(ledger, Number(number) || 0) : new ScorePage(ledger, new ScoreForm(ledger.club));
      return page.view();
    },
    title: () => t("scorekeeper.title"),
    close() {
      closing.abort();
      ledger.close();
    },
  };
}
