// Finding and ordering people by name.

import { LOCALE } from "../lib/language.js";

const collator = new Intl.Collator(LOCALE, { numeric: true });
const IGNORED = /[\p{M}\p{P}\s]/gu;
/** @type {Record<string, string>} Letters that Unicode does not take apart, as they are typed without their keys. */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae" };

/**
 * Whether a name has what was typed in it, whatever the case, accents, spaces and punctuation.
 * @param {string} name
 * @param {string} typed
 */
export function nameMatches(name, typed) {
  return folded(name).includes(folded(typed));
}

/**
 * @template {{name: string}} Person
 * @param {Person[]} people
 */
export function byName(people) {
  return people.toSorted((a, b) => collator.compare(a.name, b.name));
}

/** @param {string} text */
function folded(text) {
  const bare = text.normalize("NFKD").replace(IGNORED, "").toLowerCase();
  return bare.replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
