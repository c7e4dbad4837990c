// The one library that the desk's pages share, kept up to date with other tabs.

import { redraw } from "../../../lib/dom.js";
import { Library } from "./library.js";
import { KEY_PREFIX } from "./storage.js";

// Another tab's import sends an event for each entry.
const SETTLE_MS = 100;

export const library = new Library();

let timer = 0;

function refreshSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    library.refresh();
    redraw();
  }, SETTLE_MS);
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(KEY_PREFIX)) refreshSoon();
});
// A phone's tab in the background is sent no events.
addEventListener("visibilitychange", refreshSoon);
