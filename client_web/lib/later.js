// The ledger's and the desk's messages and styles are not in the page. Their modules must wait for them.

import { fetchLaterMessages } from "./language.js";

let hasStyles = false;

export function fetchLaterParts() {
  return Promise.all([fetchLaterMessages(), hasStyles || fetchStyles()]);
}

async function fetchStyles() {
  const href = document.querySelector("meta[name=later-styles]")?.getAttribute("content");
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  hasStyles = true;
}
