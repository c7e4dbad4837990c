// The front page: start a table, or go back to a club.

/** @import { Screen } from "./types.js" */
/** @import { Club } from "./club/club.js" */
import { memberships, useClubs } from "./club/club.js";
import { playAlone, startTable, tableItems, tableRoute } from "./club/tables.js";
import { h, redraw } from "./lib/dom.js";
import { prefer, prefs, randomHex } from "./lib/store.js";
import { GAMES } from "./table/game.js";
import { openHelp } from "./table/help.js";
import { faces } from "./ui/cards.js";
import { button, choice, item, named, primary, textForm } from "./ui/controls.js";
import { icon } from "./ui/icons.js";
import { quiet } from "./ui/page.js";
import { select } from "./ui/select.js";
import { openSettings } from "./ui/settings.js";
import { closeSheet, openSheet } from "./ui/sheet.js";
import { attempt } from "./ui/toast.js";

const LIVE_CLUBS = 6;

/** @returns {Screen} */
export function open() {
  const known = () => Object.entries(memberships()).sort(([, a], [, b]) => (b.visited ?? 0) - (a.visited ?? 0));
  const recent = known()
    .slice(0, LIVE_CLUBS)
    .map(([id]) => id);
  const live = useClubs(recent);
  for (const club of live) club.listener = {};

  const create = async (/** @type {string} */ name, /** @type {HTMLFormElement} */ form) => {
    const [club] = useClubs([randomHex(9), ...recent]);
    if (!(await attempt(club.enrol("create", { name })))) return;
    prefer({ name });
    await startTable(club, { game: new FormData(form).get("Game") });
  };
  let starting = false;
  /** Go back to the table that is waiting, or else make one. @param {boolean} solo @param {(club: Club) => unknown} make */
  const alone = async (solo, make) => {
    if (starting) return;
    starting = true;
    const [club] = useClubs([known().find(([, each]) => each.solo)?.[0] ?? randomHex(9), ...recent]);
    // A ping is answered after the club's view.
    if (await club.ask("ping")) {
      const waiting = club.view?.tables.findLast(
        (each) => each.solo === solo && (solo || each.seats.includes(club.me)),
      );
      if (waiting) location.hash = tableRoute(club, waiting.table);
      else await make(club);
    }
    starting = false;
  };
  const quickGame = () => alone(false, (club) => attempt(playAlone(club, {}, ["medium", "medium"])));
  const listed = known().filter(([, each]) => !each.solo);

  const view = () =>
    h(
      "main.page.home",
      {},
      h(
        "header.hero",
        {},
        h(
          "div.hero-boards",
          { "aria-hidden": true },
          faces(["Th", "8h", "3h", "4s", "6d"]),
          faces(["As", "Ac", "9h", "7d", "2c"]),
        ),
        h("h1", {}, "Twinboard"),
        h("p", {}, "Taiwanese poker with friends. Seven cards, two boards, points only."),
      ),
      h(
        "div.stack",
        {},
        listed.map(([id, { name }]) => id in memberships() && clubBox(id, name, live[recent.indexOf(id)])),
        h(
          "section.box",
          { key: "new" },
          listed.length > 0 && [
            h("h2", {}, "Play with a different group"),
            quiet("This starts a club with a ledger of its own."),
          ],
          textForm({
            label: "Your name",
            verb: "New table",
            value: prefs.name,
            submit: create,
            extra: select("Game", Object.entries(GAMES), "taiwanese"),
            field: { autofocus: false },
          }),
        ),
        h(
          "div.box.list",
          { key: "alone" },
          item(
            "star",
            ["Play against bots", h("small", {}, "Start Taiwanese now, or carry on")],
            quickGame,
            icon("next"),
          ),
          item(
            "clock",
            ["Solo Pineapple", h("small", {}, "1,000 credits, saved as you go")],
            () => alone(true, openSolo),
            icon("next"),
          ),
          item("edit", ["Practice desk", h("small", {}, "Lessons, a trainer and the solver")], "#/p", icon("next")),
        ),
        h(
          "div.actions",
          {},
          button([icon("help"), "How to play"], () => openHelp()),
          button([icon("settings"), "Settings"], openSettings),
        ),
      ),
    );
  return { view, title: () => "" };
}

/** @param {Club} club */
function openSolo(club) {
  const chosen = { game: "pineapple", bots: 1, level: "medium" };
  const set = (/** @type {object} */ changes) => Object.assign(chosen, changes) && redraw();
  const start = () => {
    closeSheet();
    attempt(playAlone(club, { game: chosen.game, solo: true }, Array(chosen.bots).fill(chosen.level)));
  };
  openSheet("Solo Pineapple", () => [
    select(
      "Variant",
      Object.entries(GAMES).filter(([game]) => game.startsWith("pineapple")),
      chosen.game,
      (game) => set({ game }),
    ),
    choice(
      "Bots",
      [
        [1, "One"],
        [2, "Two"],
      ],
      chosen.bots,
      (bots) => set({ bots }),
    ),
    choice(
      "Strength",
      [
        ["easy", "Easy"],
        ["medium", "Medium"],
        ["hard", "Hard"],
      ],
      chosen.level,
      (level) => set({ level }),
    ),
    quiet("You start with 1,000 credits, and a point is worth 10. Credits are only a score."),
    primary("Deal", start),
  ]);
}

/** @param {string} id @param {string} name @param {Club | undefined} club */
function clubBox(id, name, club) {
  const forget = () => {
    club?.forget();
    redraw();
  };
  return h(
    "section.box.list",
    { key: id },
    h("h2", {}, item("people", named(name ?? "Club"), `#/c/${id}`, icon("next"))),
    club?.problem
      ? [quiet(club.problem.message), item("close", "Forget this club", forget)]
      : club &&
          (club.status === "in"
            ? tableItems(club)
            : quiet(club.status === "offline" ? "Offline. Reconnecting…" : "Connecting…")),
  );
}
