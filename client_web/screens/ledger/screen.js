// From a ledger address to its page.

/** @import { Screen } from "../screen.js" */
import { open as openFairness } from "./fairness.js";
import { open as openHands } from "./history.js";
import { open as openImport } from "./importing/import-page.js";
import { open as openTotals } from "./importing/totals-page.js";
import { Ledger } from "./ledger.js";
import { open as openNight } from "./nights/night-page.js";
import { open as openPlayer } from "./nights/player-page.js";
import { open as openNights } from "./nights/tab.js";
import { open as openSkill } from "./skill.js";
import { open as openStandings } from "./standings.js";

/** @type {Record<string, (ledger: Ledger) => Screen>} */
const PAGES = {
  standings: openStandings,
  nights: openNights,
  night: openNight,
  player: openPlayer,
  hands: openHands,
  skill: openSkill,
  fairness: openFairness,
  import: openImport,
  totals: openTotals,
};

/**
 * @param {string} id
 * @param {string} [name]
 * @param {string} [search]
 * @returns {Screen}
 */
export function open(id, name = "", search = "") {
  const page = Object.hasOwn(PAGES, name) ? name : "standings";
  const ledger = new Ledger(id, page, search);
  const screen = PAGES[page](ledger);
  const close = () => {
    screen.close?.();
    ledger.close();
  };
  return { view: () => screen.view(), title: () => screen.title(), close };
}
