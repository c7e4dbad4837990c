// Wording things in the player's language. The server picks it, and writes its catalogue into the page.

/** @import { Child } from "./dom.js" */

/**
 * @typedef {keyof typeof import("../languages/en.json")} MessageKey
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message Its value `count` picks a plural form.
 * @typedef {Record<string, string | number>} Values
 */

const source = document.getElementById("language");
/** @type {{names: Record<string, string>, messages: Record<string, Message>}} */
const { names, messages } = JSON.parse(source?.textContent ?? "");

const VALUE = /\{(\w+)\}/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;
const HAN_BESIDE_LATIN = /^(\p{Script=Han}[A-Za-z0-9+−#]|[A-Za-z0-9%]\p{Script=Han})$/u;

export const LANGUAGE = document.documentElement.lang;
/** Each language's tag, with its name in that language. */
export const LANGUAGE_NAMES = Object.entries(names);
/** For `Intl`. The browser's own variant of the language, if it has one, orders dates as its owner expects. */
export const LOCALE = navigator.languages.find((tag) => writingOf(tag) === writingOf(LANGUAGE)) ?? LANGUAGE;

const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);

let hasAllMessages = false;

/** Those of the ledger and the desk. */
export async function fetchLaterMessages() {
  if (hasAllMessages) return;
  const response = await fetch(source?.dataset.later ?? "");
  Object.assign(messages, await response.json());
  hasAllMessages = true;
}

/**
 * A message, with its values filled in.
 * @param {MessageKey} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  return spaced(partsOf(key, values).map(String));
}

/**
 * As `t`, where some values are elements.
 * @param {MessageKey} key
 * @param {Record<string, Child>} values
 * @returns {Child[]}
 */
export function tWithElements(key, values) {
  return partsOf(key, values);
}

/**
 * For a key that is made from something which the server sent, and so cannot be checked as a type.
 * @param {string} key
 * @param {Values} [values]
 */
export function tIfKnown(key, values) {
  return Object.hasOwn(messages, key) ? t(/** @type {MessageKey} */ (key), values) : undefined;
}

/**
 * Joins the parts of a text. Chinese sets Latin letters off with a space, and a message cannot know a name's script.
 * @param {string[]} parts
 */
export function spaced(parts) {
  return parts.reduce((text, part) => {
    const seam = text.slice(-1) + part.slice(0, 1);
    return HAN_BESIDE_LATIN.test(seam) ? `${text} ${part}` : text + part;
  }, "");
}

/**
 * Keeps a right-to-left name from reordering the text around it. `t` does this to its values.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * Load the same screen in another language. The server remembers the choice in a cookie.
 * @param {string} tag
 */
export function switchLanguage(tag) {
  location.replace(`?language=${tag}${location.hash}`);
}

/** Otherwise a link copied from the address bar would choose for whoever is sent it. */
export function dropLanguageFromAddress() {
  const address = new URL(location.href);
  if (!address.searchParams.has("language")) return;
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
}

/**
 * @param {MessageKey} key
 * @param {Record<string, Child>} values
 * @returns {Child[]}
 */
function partsOf(key, values) {
  const message = messages[key];
  const form = typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  // Splitting on a pattern with a group leaves the values' names at the odd places.
  return (form ?? "").split(VALUE).map((part, index) => (index % 2 === 0 ? part : shown(key, part, values[part])));
}

/**
 * @param {string} key
 * @param {string} name
 * @param {Child} value
 */
function shown(key, name, value) {
  if (value === undefined) console.error(`The message ${key} was given no ${name}.`);
  if (typeof value === "number") return numbers.format(value);
  return typeof value === "string" ? isolated(value) : (value ?? "");
}

/** @param {string} tag */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    // Some Linux browsers pass on the system's locale, such as en_US@posix, which is no tag.
    return null;
  }
}
