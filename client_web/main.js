// The router. Addresses live in the fragment, so invites never reach a server's or a proxy's log.

/** @import { Screen } from "./screens/screen.js" */
/** @import { Invitation } from "./widgets/join/join-page.js" */
import { h, paintWith, redraw, render } from "./lib/dom.js";
import { guardInputMethods } from "./lib/input-methods.js";
import { keepInstallOffer } from "./lib/install-offer.js";
import { dropLanguageFromAddress, t } from "./lib/language.js";
import { fetchLaterParts } from "./lib/later.js";
import { prefs } from "./lib/prefs.js";
import { followTappedNotifications, rewordWorkers } from "./lib/push-registration.js";
import { memberships, renewCookies, restoreMemberships } from "./net/memberships.js";
import { notificationWording } from "./text/notifications.js";
import { useClubs } from "./widgets/club/club.js";
import { withReturnRequests } from "./widgets/club/return-requests.js";
import { subscriptionOf } from "./widgets/club/subscription.js";
import { Gate } from "./widgets/join/gate.js";
import { button } from "./widgets/ui/controls.js";
import { problemPage, waitingPage } from "./widgets/ui/page.js";
import { closeSheet, overlays } from "./widgets/ui/sheet.js";
import { wayHome } from "./widgets/ui/way-home.js";

/** @typedef {{open: (...parts: string[]) => Screen}} ScreenModule */

/**
 * @typedef {object} Route
 * @property {() => Promise<ScreenModule>} load
 * @property {"members" | "anyone"} [club] Given if the first part is a club's id. It says whom the screen is for.
 * @property {(parts: string[]) => Partial<Invitation>} [invitation] Reads the parts that let a stranger join.
 */

const loadTable = () => import("./screens/table/screen.js");

/** @type {Record<string, Route>} */
const ROUTES = {
  "": { load: () => import("./screens/home/screen.js") },
  t: { load: loadTable, club: "members", invitation: ([, table, invite]) => ({ table, invite }) },
  tv: { load: () => import("./screens/table/big-screen/screen.js"), club: "anyone" },
  c: { load: () => import("./screens/club/screen.js"), club: "members", invitation: ([, invite]) => ({ invite }) },
  claim: { load: () => import("./screens/club/claim.js"), club: "anyone" },
  owner: { load: () => import("./screens/club/owner.js") },
  l: { load: () => fetchLaterParts().then(() => import("./screens/ledger/screen.js")), club: "members" },
  h: { load: () => fetchLaterParts().then(() => import("./screens/ledger/record.js")), club: "members" },
  k: { load: () => fetchLaterParts().then(() => import("./screens/ledger/scorekeeper.js")), club: "members" },
  p: { load: () => fetchLaterParts().then(() => import("./screens/desk/screen.js")) },
};
const CLUB_ID = /^[\w-]{16,64}$/;

const LOADING = untitled(() => waitingPage(t("common.loading")));
const INCOMPLETE_LINK = untitled(() => problemPage(t("ui.bad_link.title"), t("ui.bad_link.text")));
const NOT_LOADED = untitled(() => {
  const retry = button(t("common.try_again"), () => location.reload());
  return problemPage(t("ui.not_loaded.title"), t("ui.not_loaded.text"), retry);
});

/** @type {{key: number, screen: Screen, gate?: Gate}} */
let shown = { key: 0, screen: LOADING };
let latestVisit = 0;

/**
 * @param {Screen["view"]} view
 * @returns {Screen}
 */
function untitled(view) {
  return { view, title: () => "" };
}

/** @returns {{route: Route, parts: string[]}} */
function readAddress() {
  // Chat apps like to add punctuation to the end of a link.
  const [name, ...parts] = location.hash.replace(/^#\/?|[.,)]+$/g, "").split("/");
  if (Object.hasOwn(ROUTES, name) && (!ROUTES[name].club || CLUB_ID.test(parts[0] ?? ""))) {
    return { route: ROUTES[name], parts };
  }
  return { route: { load: async () => ({ open: () => INCOMPLETE_LINK }) }, parts };
}

async function navigate() {
  const visit = ++latestVisit;
  const { route, parts } = readAddress();
  const [clubId] = parts;
  const { invite, table } = route.invitation?.(parts) ?? {};
  const loading = route.load().catch(() => null);
  await restoreMemberships();

  // A newcomer types a name while the screen loads. Anyone else keeps the last screen until the next is ready.
  const isNewcomer = invite && !(clubId in memberships());
  if (!isNewcomer) await loading;
  if (visit !== latestVisit) return;

  shown.screen.close?.();
  shown.gate?.close();
  closeSheet();
  shown = { key: visit, screen: LOADING };
  if (route.club === "members") shown.gate = new Gate(clubId, invite ? { invite, table } : null);
  if (shown.gate && clubId in memberships()) subscriptionOf(useClubs([clubId])[0]);
  scrollTo(0, 0);
  redraw();

  const module = await loading;
  if (visit !== latestVisit) return;
  shown.screen = module ? module.open(...parts) : NOT_LOADED;
  redraw();
}

/** @param {Element} app */
function paint(app) {
  const { key, screen, gate } = shown;
  Object.assign(document.documentElement.dataset, { theme: prefs.theme, deck: prefs.deck });
  document.title = [screen.title(), "Twinboard"].filter(Boolean).join(" · ");
  render(
    app,
    h("div.screen", { key }, gate ? gate.view(screen.view) : screen.view()),
    wayHome(),
    withReturnRequests(overlays()),
  );
}

/** @param {() => void} action */
function afterThisFrame(action) {
  requestAnimationFrame(() => requestAnimationFrame(action));
}

function fitWindow() {
  redraw();
  // When a container changes size twice in a frame, Firefox keeps the first size for its units, and cards overlap.
  // Changing an inherited property makes it work them out again.
  afterThisFrame(() => document.documentElement.style.setProperty("--window-size", `${innerWidth} ${innerHeight}`));
}

/** @param {Element} app */
function start(app) {
  dropLanguageFromAddress();
  paintWith(() => paint(app));
  addEventListener("hashchange", navigate);
  // Firefox updates media queries only after this event.
  addEventListener("resize", () => afterThisFrame(fitWindow));
  addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keys", true));
  addEventListener("pointerdown", () => document.documentElement.toggleAttribute("data-keys", false));
  guardInputMethods();
  keepInstallOffer();
  followTappedNotifications();
  rewordWorkers(notificationWording()).catch(() => null);
  // Every screen needs the table's bundle. Asking now saves another bundle from finding that out once it has arrived.
  loadTable().catch(() => null);
  navigate().then(renewCookies);
}

// In a browser that is too old, browser-check.js has taken this element away.
const app = document.getElementById("app");
if (app) start(app);
