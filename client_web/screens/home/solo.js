// Games against bots alone, kept in a club of this device's own.

/** @import { BotLevel } from "../../net/players.js" */
/** @import { Requests } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { familyOf } from "../../games/families.js";
import { redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { times } from "../../lib/lists.js";
import { prefs } from "../../lib/prefs.js";
import { tableRoute } from "../../lib/routes.js";
import { gameChoices } from "../../net/catalogue.js";
import { SOLO_CLUB, SOLO_PLAYER } from "../../net/default-names.js";
import { newClubId } from "../../net/enrolment.js";
import { memberships, recentClubIds } from "../../net/memberships.js";
import { useClubs } from "../../widgets/club/club.js";
import { startTable } from "../../widgets/club/tables.js";
import { primary } from "../../widgets/ui/controls.js";
import { choice, select } from "../../widgets/ui/forms.js";
import { quiet } from "../../widgets/ui/page.js";
import { closingSheet, openSheet } from "../../widgets/ui/sheet.js";
import { attempt } from "../../widgets/ui/toast.js";

/** @type {[number, string][]} */
const BOT_COUNTS = [
  [1, t("solo.bots.one")],
  [2, t("solo.bots.two")],
];
/** @type {[BotLevel, string][]} */
const LEVELS = [
  ["easy", t("solo.level.easy")],
  ["medium", t("solo.level.medium")],
  ["hard", t("solo.level.hard")],
];

let starting = false;

export function playBots() {
  return resumeOrStart({ forCredits: false, start: (club) => attempt(playAlone(club, {}, ["medium", "medium"])) });
}

export function playSolo() {
  return resumeOrStart({ forCredits: true, start: openSoloSetup });
}

/**
 * Go back to the table that is waiting, or else make one.
 * @param {{forCredits: boolean, start: (club: Club) => unknown}} kind
 */
async function resumeOrStart({ forCredits, start }) {
  if (starting) return;
  starting = true;
  const all = memberships();
  const ownId = Object.keys(all).find((id) => all[id].solo) ?? newClubId("solo");
  const [club] = useClubs([ownId, ...recentClubIds()]);
  // A ping is answered after the club's view.
  if (await club.ask("ping", {})) {
    const waiting = club.tables.findLast(({ solo, seats }) => (forCredits ? solo : !solo && seats.includes(club.me)));
    if (waiting) location.hash = tableRoute(club, waiting.table);
    else await start(club);
  }
  starting = false;
}

/** @param {Club} club */
function openSoloSetup(club) {
  const games = gameChoices(({ rules }) => familyOf(rules).solo);
  const [[firstGame]] = games;
  /** @type {{game: string, bots: number, level: BotLevel}} */
  const setup = { game: firstGame, bots: 1, level: "medium" };
  /** @param {Partial<typeof setup>} changes */
  const set = (changes) => {
    Object.assign(setup, changes);
    redraw();
  };
  const deal = () =>
    attempt(
      playAlone(
        club,
        { game: setup.game, solo: true },
        times(setup.bots, () => setup.level),
      ),
    );
  openSheet(t("solo.title"), () => [
    select({
      name: "game",
      label: t("solo.variant"),
      options: games,
      chosen: setup.game,
      choose: (game) => set({ game }),
    }),
    choice({
      name: "bots",
      legend: t("solo.bots.label"),
      options: BOT_COUNTS,
      chosen: setup.bots,
      choose: (bots) => set({ bots }),
    }),
    choice({
      name: "level",
      legend: t("solo.level.label"),
      options: LEVELS,
      chosen: setup.level,
      choose: (level) => set({ level }),
    }),
    quiet(t("solo.credits_note")),
    primary(t("solo.deal"), closingSheet(deal)),
  ]);
}

/**
 * Open a table in this device's own club, making that first if need be.
 * @param {Club} club
 * @param {Requests["open_table"]} settings
 * @param {BotLevel[]} bots
 */
async function playAlone(club, settings, bots) {
  if (!memberships()[club.id]?.solo) {
    await club.enrol("create", { name: prefs.name || SOLO_PLAYER }, { solo: true });
    await club.ask("rename_club", { name: SOLO_CLUB });
  }
  await startTable(club, settings, bots);
}
