// What this device remembers. If the browser refuses storage, it lasts until the page closes.

import { redraw } from "./dom.js";

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(`twinboard:${key}`);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value `null` forgets the key. */
export function remember(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`twinboard:${key}`);
    else localStorage.setItem(`twinboard:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

const DEFAULTS = { theme: "auto", deck: "two", speed: "normal", sort: "rank", sound: true, autoNext: false, name: "" };

export const prefs = { ...DEFAULTS, ...recall("prefs", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember("prefs", Object.assign(prefs, changes));
  redraw();
}

/** Works on plain HTTP, unlike `crypto.randomUUID`. @param {number} bytes */
export function randomHex(bytes) {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
