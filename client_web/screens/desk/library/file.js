// The file that a library is exported to. docs/practice.md describes the format.

/** @import { Entry } from "./entry.js" */
import { t } from "../../../lib/language.js";
import { Refusal } from "../../../net/refusal.js";
import { checkedEntry, DamagedEntry } from "./checks.js";

const KIND = "twinboard-library";
const FORMAT = 1;
// Both are more than a browser's storage holds, so every export can be imported.
const LARGEST_FILE_MIB = 20;
const MOST_ENTRIES = 30_000;

/**
 * An entry to a line.
 * @param {Entry[]} entries
 */
export function fileText(entries) {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(",\n");
  return `{"kind": "${KIND}", "format": ${FORMAT}, "entries": [\n${lines}\n]}\n`;
}

/**
 * @param {Blob} file
 * @throws {Refusal}
 */
export async function textOfFile(file) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Refusal("too_large", t("desk.library.file.too_large", { most: LARGEST_FILE_MIB }));
  }
  const text = await file
    .arrayBuffer()
    .then(decoded)
    .catch(() => null);
  if (text === null || text.includes("\0")) throw new Refusal("not_text", t("desk.library.file.not_text"));
  if (!text.trim()) throw new Refusal("empty", t("desk.library.file.empty"));
  return text;
}

/** @param {ArrayBuffer} bytes */
function decoded(bytes) {
  const mark = String(new Uint8Array(bytes.slice(0, 2)));
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/**
 * A chat's lines may start with a bracket too, but then a time follows.
 * @param {string} text
 */
export function isJson(text) {
  return /^\s*(\{|\[\s*[{["\]])/.test(text) || text.includes(`"${KIND}"`);
}

/**
 * @param {string} text
 * @returns {Entry[]}
 * @throws {Refusal}
 */
export function entriesInFile(text) {
  if (!text.includes(`"${KIND}"`)) throw foreign();
  const { kind, format, entries } = parsed(text);
  if (kind !== KIND) throw foreign();
  if (typeof format === "number" && format > FORMAT) {
    throw new Refusal("newer", t("desk.library.file.newer", { format, known: FORMAT }));
  }
  if (format !== FORMAT || !Array.isArray(entries)) throw damaged();
  if (entries.length > MOST_ENTRIES) throw tooMany(entries.length, MOST_ENTRIES);
  return entries.map((entry, index) => {
    try {
      return checkedEntry(entry);
    } catch (error) {
      const field = error instanceof DamagedEntry ? error.field : "hand";
      throw new Refusal("damaged_entry", t("desk.library.file.damaged_entry", { number: index + 1, field }));
    }
  });
}

/**
 * @param {number} given
 * @param {number} most
 */
export function tooMany(given, most) {
  return new Refusal("too_many", t("desk.library.file.too_many", { given, most }));
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged();
  }
}

function foreign() {
  return new Refusal("foreign", t("desk.library.file.foreign"));
}

function damaged() {
  return new Refusal("damaged", t("desk.library.file.damaged"));
}
