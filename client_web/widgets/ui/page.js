// The parts that pages are made of.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Action } from "./controls.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { button, iconButton } from "./controls.js";

let hasNavigated = false;
addEventListener("hashchange", () => {
  hasNavigated = true;
});

/**
 * The way back to wherever the viewer was, or to `route` if they came by a link.
 * @param {string} route
 */
export function backOr(route) {
  return hasNavigated ? () => history.back() : route;
}

/**
 * @param {{back?: {label: string, to: Action}, title: Child, note?: Child}} heading
 * @param {Child[]} tools
 */
export function bar({ back, title, note }, ...tools) {
  return h(
    "header.bar",
    {},
    back && iconButton("back", back.label, back.to),
    h("div.grow", {}, h("h1", { dir: "auto" }, title), note && h("p", {}, note)),
    tools,
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  return h("section.box", { key: title }, h("h2", {}, title), content);
}

/**
 * The part of a screen under the player's thumb.
 * @param {string} label
 * @param {Child[]} content
 */
export function panel(label, ...content) {
  return h("section.panel", { "aria-label": label }, content);
}

/** @param {Child[]} content */
export function stack(...content) {
  return h("div.stack", {}, content);
}

/** @param {Child} text */
export function quiet(text) {
  return h("p.quiet", {}, text);
}

/** @param {string} problem Empty while there is none. */
export function problemNote(problem) {
  return problem && h("p.warning", { role: "alert" }, problem);
}

/** @param {string} text */
export function waitingPage(text) {
  return h("main.page.centred", { key: "waiting" }, h("span.spinner"), h("h1.quiet", { "aria-live": "polite" }, text));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Child} [action]
 */
export function problemPage(title, text, action = button(t("common.home"), "#/")) {
  return h("main.page.centred", { key: "problem" }, h("h1", {}, title), h("p", { role: "alert" }, text), action);
}

/**
 * @param {boolean} offline
 * @param {string} [text]
 */
export function offlineBanner(offline, text = t("ui.offline")) {
  return h("div.offline", { role: "alert", key: "offline" }, offline && h("p", {}, text));
}
