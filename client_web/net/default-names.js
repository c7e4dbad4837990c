// Bots, and clubs that nobody has named, have English names on the server. Each reader is shown their own language's.

/** @import { Membership } from "./memberships.js" */
import { t } from "../lib/language.js";
import { memberships } from "./memberships.js";
import { isBuiltIn, levelOfBot, numberOfBot } from "./players.js";

/* eslint-disable messages/no-bare-text -- as the server keeps them, whatever the language */
export const SOLO_CLUB = "Solo games";
export const SOLO_PLAYER = "You";
/* eslint-enable messages/no-bare-text */

/**
 * Reads what a club's server sent, so that every screen gets the same names.
 * @param {string} json
 * @param {string} clubId
 */
export function parseWithDefaultNames(json, clubId) {
  return JSON.parse(json, (_key, value) => withDefaultName(value, clubId));
}

/**
 * A club's name when this device last heard it, perhaps in another language.
 * @param {Membership} membership
 */
export function rememberedName({ name, namedAfter }) {
  return namedAfter ? t("name.club", { host: namedAfter }) : name;
}

/**
 * @param {unknown} value
 * @param {string} clubId
 */
function withDefaultName(value, clubId) {
  if (typeof value !== "object" || value === null || !("name" in value)) return value;
  if ("named_after" in value && typeof value.named_after === "string") {
    return { ...value, name: t("name.club", { host: value.named_after }) };
  }
  if ("player" in value && typeof value.player === "string" && isBuiltIn(value.player)) {
    return { ...value, name: botName(value.player) };
  }
  // In the owner's list, which has other devices' clubs, only its name tells a solo club.
  if ("host_name" in value && value.name === SOLO_CLUB) {
    const host = value.host_name === SOLO_PLAYER ? t("common.you") : value.host_name;
    return { ...value, name: t("solo.club"), host_name: host };
  }
  const isPlayer = "player" in value;
  if (value.name === (isPlayer ? SOLO_PLAYER : SOLO_CLUB) && memberships()[clubId]?.solo) {
    return { ...value, name: isPlayer ? t("common.you") : t("solo.club") };
  }
  return value;
}

/** @param {string} bot */
function botName(bot) {
  const name = t(`name.bot.${levelOfBot(bot)}`);
  const number = numberOfBot(bot);
  return number > 1 ? t("name.numbered", { name, number }) : name;
}
