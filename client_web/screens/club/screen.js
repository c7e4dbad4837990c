// A club's page: its tables, standings, players and invite.

/** @import { ClubPlayer, ClubView, Notice, Standing } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Screen } from "../screen.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { clubRoute, ledgerRoute, scorekeeperRoute } from "../../lib/routes.js";
import { LiveQuery } from "../../net/live-query.js";
import { isBuiltIn, isCurrentPerson } from "../../net/players.js";
import { dateAndTime } from "../../text/formats.js";
import { byName } from "../../text/names.js";
import { useClubs } from "../../widgets/club/club.js";
import { devicesItem, mayManage, openDevices } from "../../widgets/club/devices.js";
import { LedgerChanges } from "../../widgets/club/ledger-changes.js";
import { isLong, longList } from "../../widgets/club/long-list.js";
import { noticeText } from "../../widgets/club/notices.js";
import { passphraseItem } from "../../widgets/club/passphrase.js";
import { openPlayer, playerStatus } from "../../widgets/club/players.js";
import { shareBox } from "../../widgets/club/share.js";
import { standingsList } from "../../widgets/club/standings.js";
import { tableItems } from "../../widgets/club/tables.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { iconButton, item, list, named, narrowButton } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";
import { bar, section, stack } from "../../widgets/ui/page.js";
import { openSettings } from "../../widgets/ui/settings.js";
import { confirmSheet, promptSheet } from "../../widgets/ui/sheet.js";

const SIGN_IN_NOTICES = ["claim", "return", "passphrase"];

/**
 * @param {string} id
 * @returns {Screen}
 */
export function open(id) {
  const [club] = useClubs([id]);
  const changes = new LedgerChanges(club);
  const removals = () => club.players.filter(({ removed }) => removed).length;
  const query = new LiveQuery(club, "standings", () => `${changes.count} ${removals()}`);
  const standings = () => {
    const reply = changes.count > 0 ? query.get({}) : null;
    return reply && withNewcomers(club, reply.standings);
  };
  club.listen({ entered: () => changes.follow(), heard: (push) => changes.hear(push) });
  return {
    view: () => club.view && page(club, club.view, standings()),
    close: () => changes.stop(),
    title() {
      const isMyMove = club.tables.some((table) => table.to_act.includes(club.me));
      return isMyMove ? `● ${t("club.your_move")}` : (club.view?.name ?? "");
    },
  };
}

/**
 * Whoever has joined since is at zero, so no page need ask for everyone's standings again. Best first.
 * @param {Club} club
 * @param {Standing[]} standings
 * @returns {Standing[]}
 */
function withNewcomers(club, standings) {
  const listed = new Set(standings.map(({ player }) => player));
  const newcomers = club.players
    .filter((member) => isCurrentPerson(member) && !listed.has(member.player))
    .map(({ player, name }) => ({ player, name, net: 0, period: 0, bots: 0 }));
  return [...standings, ...newcomers].sort((a, b) => b.period - a.period);
}

/**
 * @param {Club} club
 * @param {ClubView} view
 * @param {Standing[] | null} standings
 */
function page(club, view, standings) {
  return [
    bar(
      { back: { label: t("common.home"), to: "#/" }, title: view.name },
      iconButton("settings", t("common.settings"), openSettings),
    ),
    h(
      "main.page.columns",
      {},
      stack(section(t("club.tables"), list(tableItems(club))), standingsSection(club, standings), signInSection(club)),
      stack(playersSection(club), inviteSection(club, view), noticesSection(club, view)),
    ),
  ];
}

/**
 * @param {Club} club
 * @param {Standing[] | null} standings
 */
function standingsSection(club, standings) {
  // After a closing everyone is at zero, so the way to the results comes first.
  const hasClosed = Boolean(club.view?.period_start);
  const label = [t("club.nights"), hasClosed && h("small", {}, t("club.nights.after_closing"))];
  const nights = item("calendar", label, ledgerRoute(club, "nights"), hasClosed && icon("next"));
  const links = list(
    !hasClosed && nights,
    item("standings", t("club.ledger"), `#/l/${club.id}`),
    item("edit", t("club.keep_score"), scorekeeperRoute(club)),
  );
  return section(t("common.standings"), hasClosed && list(nights), standingsList(club, standings), links);
}

/** @param {Club} club */
function signInSection(club) {
  return section(t("club.getting_back_in"), list(passphraseItem(club), devicesItem(club, club.me)));
}

/** @param {Club} club */
function playersSection(club) {
  const members = club.players.filter(({ player, removed }) => !removed && !isBuiltIn(player));
  /** @param {ClubPlayer} member */
  const memberItem = (member) => {
    const label = [named(member.name), h("small", {}, playerStatus(club, member.player))];
    return item(avatar(club, member), label, () => openPlayer(club, member.player), icon("next"));
  };
  return section(
    t("common.players"),
    longList(club, "players", isLong(members) ? hostsAndOnlineFirst(club, members) : members, (shown) =>
      list(shown.map(memberItem)),
    ),
  );
}

/**
 * @param {Club} club
 * @param {ClubPlayer[]} members
 */
function hostsAndOnlineFirst(club, members) {
  /** @param {ClubPlayer} member */
  const group = ({ player, deputy, online }) => [player === club.view?.host, deputy, online, true].findIndex(Boolean);
  return byName(members).sort((a, b) => group(a) - group(b));
}

/**
 * @param {Club} club
 * @param {ClubView} view
 */
function inviteSection(club, view) {
  const replaceInvite = () =>
    confirmSheet(
      t("club.invite.replace_ask"),
      t("club.invite.replace_consequence"),
      t("club.invite.replace_confirm"),
      () => club.ask("rotate_invite", {}),
    );
  const rename = () =>
    promptSheet(t("club.rename"), {
      label: t("club.rename.label"),
      verb: t("common.save"),
      value: view.name,
      // A default name is shown translated. Saving that would fix it in one language for everyone.
      submit: (name) => name.trim() === view.name || club.ask("rename_club", { name }),
    });
  return section(
    t("club.invite.title"),
    shareBox(club, `${clubRoute(club)}/${view.invite}`, t("club.invite.label")),
    club.runsClub &&
      list(item("undo", t("club.invite.replace"), replaceInvite), item("edit", t("club.rename"), rename)),
  );
}

/**
 * @param {Club} club
 * @param {ClubView} view
 */
function noticesSection(club, { notices }) {
  if (!notices.length) return null;
  const lines = notices.toReversed().map((notice) => noticeLine(club, notice));
  return section(t("notice.title"), lines);
}

/**
 * @param {Club} club
 * @param {Notice} notice
 */
function noticeLine(club, notice) {
  const { kind, player, at } = notice;
  const member = club.findPlayer(player);
  const canBeUndone = SIGN_IN_NOTICES.includes(kind) && !member?.removed && !member?.guest && mayManage(club, player);
  return h(
    "div.actions",
    {},
    h("p", {}, noticeText(club, notice), h("small", {}, dateAndTime(at))),
    canBeUndone && narrowButton(t("notice.wrong_person"), () => openDevices(club, player)),
  );
}
