import { h } from "../../lib/dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z",
  standings: "M3 20h18M5 20v-8h4M9 20V5h6v15M15 9h4v11",
  invite: "M13 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0zM3 20c0-4 3-6 6.5-6s6.5 2 6.5 6M19 7v6M16 10h6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  sort: "M7 4v16M3 16l4 4 4-4M13 6h8M14 11h5M15 16h2",
  check: "M5 13l5 5L19 7",
  help: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.1",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  clock: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3 2",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  stop: "M6 6h12v12H6z",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
  key: "M11 15a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM10 12l9-8M16 7l3 3M13.5 9l2 2",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.6 9.3 9z",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  share: "M12 15V4M8 7l4-4 4 4M8 11H5v9h14v-9h-3",
  swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  bell: "M5 17c1.5-2 1.5-4 1.5-7a5.5 5.5 0 0 1 11 0c0 3 0 5 1.5 7zM10 20.5h4",
  plus: "M12 5v14M5 12h14",
  people: "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM3 19c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 5",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
