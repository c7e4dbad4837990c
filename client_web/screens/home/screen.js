// The front page: the tables that wait for this player, their clubs, and ways to start.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Screen } from "../screen.js" */
/** @import { Glimpse } from "./survey.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { clubRoute } from "../../lib/routes.js";
import { rememberedName } from "../../net/default-names.js";
import { forgetMembership, memberships, recentClubIds } from "../../net/memberships.js";
import { OWNERS_PROMPT } from "../../text/terminal.js";
import { useClubs } from "../../widgets/club/club.js";
import { isAtLoopback } from "../../widgets/club/reach.js";
import { tableItems } from "../../widgets/club/tables.js";
import { openHelp } from "../../widgets/play/help.js";
import { faces } from "../../widgets/ui/cards.js";
import { actions, button, item, named } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";
import { languageSwitch } from "../../widgets/ui/language-switch.js";
import { quiet, stack } from "../../widgets/ui/page.js";
import { openSettings } from "../../widgets/ui/settings.js";
import { keepScoreItem } from "./keep-score.js";
import { NewClub } from "./new-club.js";
import { pasteLinkBox } from "./paste-link.js";
import { playBots, playSolo } from "./solo.js";
import { Survey } from "./survey.js";
import { callsFrom, titleFor, waitingBox } from "./waiting.js";

/** @returns {Screen} */
export function open() {
  const recentIds = recentClubIds();
  const recent = new Map(useClubs(recentIds).map((club) => [club.id, club]));
  for (const club of recent.values()) club.stopListening();
  const olderIds = Object.keys(memberships()).filter((id) => !recent.has(id));
  const survey = new Survey(olderIds);
  const newClub = new NewClub(recentIds);

  /** @param {string} id */
  const glimpseOf = (id) => recent.get(id) ?? survey.glimpses.get(id);
  /** @param {{solo: boolean}} kind */
  const clubIds = ({ solo }) => {
    const all = memberships();
    return [...recentIds, ...olderIds].filter((id) => id in all && Boolean(all[id].solo) === solo);
  };
  const calls = () => callsFrom(clubIds({ solo: false }).flatMap((id) => glimpseOf(id) ?? []));

  const view = () => {
    const namedClubs = clubIds({ solo: false }).map((id) => ({
      id,
      name: glimpseOf(id)?.view?.name ?? rememberedName(memberships()[id]) ?? t("home.unnamed_club"),
    }));
    const clubs = namedClubs.map(({ id, name }) => {
      const club = recent.get(id);
      return clubBox(id, name, club ? tablesOrStatus(club) : olderClubStatus(survey.glimpses.get(id)));
    });
    const [soloId] = clubIds({ solo: true });
    const tools = actions(
      button([icon("help"), t("common.how_to_play")], () => openHelp()),
      button([icon("settings"), t("common.settings")], openSettings),
    );
    const start = clubs.length
      ? anotherClubBox(newClub)
      : h("section.box", { key: "new" }, newClub.firstForm(), wayToOldClub());
    const otherWays = otherWaysBox(soloNote(glimpseOf(soloId)), keepScoreItem(namedClubs, newClub));
    return h(
      "main.page.home",
      { class: clubs.length > 0 && "has-clubs" },
      hero(),
      stack(waitingBox(calls()), clubs, pasteLinkBox(), start, otherWays, tools),
    );
  };
  return { view, title: () => titleFor(calls()), close: () => survey.close() };
}

function hero() {
  const boards = [faces(["Th", "8h", "3h", "4s", "6d"]), faces(["As", "Ac", "9h", "7d", "2c"])];
  return h(
    "header.hero",
    {},
    h("div.hero-boards", { "aria-hidden": true }, boards),
    h("h1", {}, "Twinboard"),
    h("p", {}, t("home.tagline")),
    languageSwitch(),
  );
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Child} content
 */
function clubBox(id, name, content) {
  const heading = h("h2", {}, item("people", named(name), clubRoute({ id }), icon("next")));
  return h("section.box.list", { key: id }, heading, content);
}

/** @param {Club} club */
function tablesOrStatus(club) {
  if (club.problem) {
    const forget = () => {
      forgetMembership(club.id);
      redraw();
    };
    return [quiet(club.problem.message), item("close", t("home.forget_club"), forget)];
  }
  if (club.status === "in") return tableItems(club);
  return quiet(club.status === "offline" ? t("ui.offline") : t("home.connecting"));
}

/** @param {Glimpse | undefined} glimpse */
function olderClubStatus(glimpse) {
  return glimpse && !glimpse.view && quiet(t("home.tables_unknown"));
}

/** A browser that has forgotten its club looks just like a new one, and its owner would start a second ledger. */
function wayToOldClub() {
  return quiet(isAtLoopback() ? t("home.hosted_here_before", { prompt: OWNERS_PROMPT }) : t("home.already_in_a_club"));
}

/** @param {NewClub} newClub */
function anotherClubBox(newClub) {
  const label = [t("home.another_club.title"), h("small", {}, t("home.another_club.note"))];
  return h(
    "div.box.list",
    { key: "another" },
    item("plus", label, () => newClub.openSheet(), icon("next")),
  );
}

/** @param {Glimpse | undefined} soloClub */
function soloNote(soloClub) {
  const credits = soloClub?.view?.tables.findLast((table) => table.solo)?.credits ?? null;
  if (credits === null) return t("home.solo.note");
  return t("home.solo.carry_on", { count: credits });
}

/**
 * @param {string} creditsNote
 * @param {Child} keepScore
 */
function otherWaysBox(creditsNote, keepScore) {
  return h(
    "div.box.list",
    { key: "other-ways" },
    item("star", [t("home.bots.title"), h("small", {}, t("home.bots.note"))], playBots, icon("next")),
    item("clock", [t("solo.title"), h("small", {}, creditsNote)], playSolo, icon("next")),
    item("edit", [t("home.desk.title"), h("small", {}, t("home.desk.note"))], "#/p", icon("next")),
    keepScore,
  );
}
