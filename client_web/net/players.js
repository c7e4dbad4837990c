// What kind of player someone is. Mostly their id says.

/** @import { ClubPlayer, Requests } from "./wire.js" */

/** @typedef {NonNullable<Requests["add_bot"]["level"]>} BotLevel */

const BOT_PREFIX = "bot-";
const PROGRAM_PREFIX = "bot-program-";
const STRANGER_PREFIX = "?";

/** @param {string} player */
export function isBot(player) {
  return player.startsWith(BOT_PREFIX);
}

/**
 * Whether the server plays for this bot. Someone's program plays for itself, as a person does.
 * @param {string} player
 */
export function isBuiltIn(player) {
  return isBot(player) && !player.startsWith(PROGRAM_PREFIX);
}

/**
 * A person who is still in the club, under the id that they go by today.
 * @param {ClubPlayer} member
 */
export function isCurrentPerson({ player, removed, merged_into }) {
  return !removed && !merged_into && !isBot(player);
}

/** @param {string} bot */
export function levelOfBot(bot) {
  return /** @type {BotLevel} */ (bot.split("-")[1]);
}

/** @param {string} bot */
export function numberOfBot(bot) {
  return Number(bot.split("-")[2]);
}

/**
 * The id that `score` gives to a name which is nobody's in the club.
 * @param {string} name
 */
export function strangerId(name) {
  return STRANGER_PREFIX + name;
}

/** @param {string} player */
export function isStranger(player) {
  return player.startsWith(STRANGER_PREFIX);
}
