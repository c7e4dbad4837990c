// What can be done to a player: by themselves, or by those who run the club.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "./club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { isBot } from "../../net/players.js";
import { dateAndTime } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { item, list } from "../ui/controls.js";
import { quiet } from "../ui/page.js";
import { closeSheetAfter, confirmSheet, openSheet, promptSheet } from "../ui/sheet.js";
import { devicesItem, mayManage } from "./devices.js";
import { passphraseItem } from "./passphrase.js";
import { shareBox } from "./share.js";

/**
 * @param {Club} club
 * @param {string} player
 * @param {() => Child} [firstItems] What the screen that opens the sheet adds to it.
 */
export function openPlayer(club, player, firstItems) {
  for (const { free_at } of club.tables) club.redrawAt(free_at[player] ?? 0);
  openSheet(club.nameOf(player), () => {
    const isMe = player === club.me;
    const hasDevice = club.findPlayer(player)?.guest === false;
    const items = [
      firstItems?.(),
      !isMe && unseatItems(club, player),
      mayManage(club, player) && [
        item("edit", t("player.rename"), () => openRename(club, player)),
        item("phone", isMe ? t("player.add_device") : t("player.make_link"), () => openDeviceLink(club, player)),
        hasDevice && devicesItem(club, player),
      ],
      isMe && passphraseItem(club),
      club.isHost && !isMe && hasDevice && !isBot(player) && roleItems(club, player),
      mayManage(club, player) && !isMe && item("close", t("player.remove"), () => confirmRemoval(club, player)),
    ];
    return [quiet(playerStatus(club, player)), list(items)];
  });
}

/**
 * @param {Club} club
 * @param {string} player
 */
export function playerStatus(club, player) {
  const found = club.findPlayer(player);
  const presence = found?.online ? t("player.status.online") : t("player.status.offline");
  return dotted(
    player === club.me && t("common.you"),
    player === club.view?.host && t("player.status.host"),
    found?.deputy && t("player.status.deputy"),
    found?.guest ? t("player.status.guest") : presence,
    found?.merged_into && t("player.status.merged", { name: club.nameOf(found.merged_into) }),
  );
}

/**
 * @param {Club} club
 * @param {string} player
 */
export async function openDeviceLink(club, player) {
  const reply = await club.ask("link_device", { player });
  if (!reply) return;
  const warning =
    player === club.me ? t("player.link.warning_mine") : t("player.link.warning_other", { name: club.nameOf(player) });
  openSheet(t("player.link.title"), () => [
    h("p", {}, warning),
    shareBox(club, `#/claim/${club.id}/${reply.code}`, t("player.link.label")),
    player === club.me && list(passphraseItem(club)),
  ]);
}

/**
 * Those who run the club can free a seat at any time, and anyone at the table can once its player is long gone.
 * @param {Club} club
 * @param {string} player
 */
function unseatItems(club, player) {
  return club.tables
    .filter(({ seats }) => seats.includes(player))
    .map(({ table, number, seats, free_at }) => {
      const unseat = () => closeSheetAfter(club.ask("unseat", { table, player }));
      const offer = item("leave", t("player.unseat", { number }), unseat);
      if (club.runsClub) return offer;
      if (!seats.includes(club.me) || !(player in free_at)) return null;
      if (club.now >= free_at[player]) return offer;
      return quiet(t("player.unseat_later", { number, time: dateAndTime(free_at[player]) }));
    });
}

/**
 * @param {Club} club
 * @param {string} player
 */
function roleItems(club, player) {
  const deputy = !club.findPlayer(player)?.deputy;
  const label = deputy
    ? [t("player.make_deputy"), h("small", {}, t("player.make_deputy_note"))]
    : t("player.dismiss_deputy");
  return [
    item("shield", label, () => closeSheetAfter(club.ask("set_deputy", { player, deputy }))),
    item("star", t("player.make_host"), () => confirmNewHost(club, player)),
  ];
}

/**
 * @param {Club} club
 * @param {string} player
 */
function openRename(club, player) {
  const shown = club.nameOf(player);
  promptSheet(t("player.rename"), {
    label: t("player.name"),
    verb: t("common.save"),
    value: shown,
    // A default name is shown translated, and must not be saved that way.
    submit: (name) => name.trim() === shown || club.ask("rename", { player, name }),
  });
}

/**
 * @param {Club} club
 * @param {string} player
 */
function confirmNewHost(club, player) {
  confirmSheet(
    t("player.make_host.ask", { name: club.nameOf(player) }),
    t("player.make_host.consequence"),
    t("player.make_host"),
    () => club.ask("make_host", { player }),
  );
}

/**
 * @param {Club} club
 * @param {string} player
 */
function confirmRemoval(club, player) {
  confirmSheet(
    t("player.remove.ask", { name: club.nameOf(player) }),
    t("player.remove.consequence"),
    t("player.remove.confirm"),
    () => club.ask("remove", { player }),
  );
}
