// The library's page: every saved hand, with a search.

/** @import { Screen } from "../../screen.js" */
/** @import { SolverClient } from "../solver-client.js" */
/** @import { Entry } from "./entry.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { dateOnly, grouped } from "../../../text/formats.js";
import { dotted, listedInFull } from "../../../text/words.js";
import { shareableUrl } from "../../../widgets/club/share.js";
import { copy } from "../../../widgets/ui/clipboard.js";
import { button, iconButton, narrowButton, tag as tagView, takeFocus } from "../../../widgets/ui/controls.js";
import { fieldValue } from "../../../widgets/ui/forms.js";
import { bar, offlineBanner, quiet } from "../../../widgets/ui/page.js";
import { BACK_TO_DESK } from "../parts.js";
import { openEditor } from "./editor.js";
import { folded } from "./entry.js";
import { identityOf } from "./hand.js";
import { handFacts, ownCardsView, tableView } from "./hand-view.js";
import { routeTo } from "./link.js";
import { search, tagCounts, termsIn } from "./search.js";
import { save } from "./star.js";
import { library } from "./this-device.js";
import { Transfer } from "./transfer.js";

const PAGE_SIZE = 20;
const TAGS_SHOWN = 30;

// It outlives the page, so that Back from a hand finds the same list.
const filter = { query: "", tag: "", shown: PAGE_SIZE };

/**
 * @param {SolverClient} solver
 * @returns {Screen}
 */
export function libraryScreen(solver) {
  const transfer = new Transfer(solver);
  const view = () => {
    const count = library.entries.length;
    return [
      bar({
        back: BACK_TO_DESK,
        title: t("desk.library.title"),
        note: count > 0 && t("desk.library.count", { count }),
      }),
      h(
        "main.page.library",
        {},
        transfer.view(),
        count > 0 ? entriesView(solver) : h("div.box.library-empty", {}, quiet(t("desk.saved.none"))),
      ),
      undoBar(),
      offlineBanner(solver.anonymous.cutOff),
    ];
  };
  return { view, title: () => t("desk.library.title"), close: () => library.forgetRemoved() };
}

/** @param {Partial<typeof filter>} change */
function changeFilter(change) {
  Object.assign(filter, { shown: PAGE_SIZE }, change);
  redraw();
}

/** @param {SolverClient} solver */
function entriesView(solver) {
  const tags = tagCounts(library.entries).slice(0, TAGS_SHOWN);
  // The last entry with the chosen tag may have gone.
  const chosen = tags.find(({ tag }) => folded(tag) === folded(filter.tag))?.tag ?? "";
  const terms = termsIn(filter.query);
  const found = search(library.entries, terms, chosen);
  const sought = terms.flatMap(({ cards }) => cards);
  const isFiltered = terms.length > 0 || chosen;
  const tally = found.length > 0 ? t("desk.library.found", { count: found.length }) : t("desk.library.none_found");
  return [
    h("div.library-filters", { role: "search" }, searchBox(), tags.length > 0 && tagFilter(tags, chosen)),
    h(
      "div.library-results",
      {},
      h("p.quiet", { role: "status" }, isFiltered && tally),
      h(
        "ul",
        {},
        found.slice(0, filter.shown).map((entry) => entryView(solver, entry, sought)),
      ),
      found.length > filter.shown &&
        button(t("desk.library.more"), () => changeFilter({ shown: filter.shown + PAGE_SIZE })),
      found.length > 0 && h("small", {}, t("desk.library.link_note")),
    ),
  ];
}

function searchBox() {
  const box = h("input", {
    type: "search",
    "aria-label": t("desk.library.search"),
    placeholder: t("desk.library.search_hint", { card: "Ah" }),
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    value: filter.query,
    oninput: (event) => changeFilter({ query: fieldValue(event) }),
  });
  return h("div.field", {}, box);
}

/**
 * @param {{tag: string, count: number}[]} tags
 * @param {string} chosen
 */
function tagFilter(tags, chosen) {
  const buttons = tags.map(({ tag, count }) => {
    const onclick = () => changeFilter({ tag: tag === chosen ? "" : tag });
    return h(
      "button",
      { type: "button", key: tag, "aria-pressed": tag === chosen, onclick },
      h("bdi", {}, tag),
      h("small", {}, grouped(count)),
    );
  });
  return h("div.tag-buttons", { role: "group", "aria-label": t("desk.library.tags") }, buttons);
}

/**
 * @param {SolverClient} solver
 * @param {Entry} entry
 * @param {string[]} sought
 */
function entryView(solver, entry, sought) {
  const { hand, saved, note, tags } = entry;
  const route = routeTo(hand);
  const names = "position" in hand ? [] : hand.opponents.map(({ name }) => name).filter(Boolean);
  const facts = dotted(handFacts(hand), saved && dateOnly(Date.parse(saved)));
  const remove = () => {
    library.remove(hand);
    redraw();
  };
  return h(
    "li.box.saved-hand",
    { key: identityOf(hand) },
    h("a.saved-cards", { href: route }, ownCardsView(hand, sought), tableView(hand, { isBrief: true, sought })),
    h(
      "div.saved-words",
      {},
      h("small", {}, facts),
      names.length > 0 && h("small", {}, t("desk.library.against", { names: listedInFull(names) })),
      note && h("p", { dir: "auto" }, note),
      tags.length > 0 &&
        h(
          "div.saved-tags",
          {},
          tags.map((tag) => tagView(h("bdi", {}, tag))),
        ),
    ),
    h(
      "div.saved-actions",
      {},
      narrowButton(t("desk.library.edit"), () => openEditor(entry)),
      narrowButton(t("desk.library.copy_link"), () => copyLink(solver, route)),
      narrowButton(t("desk.library.remove"), remove),
    ),
  );
}

/**
 * Only a club's members are told the address that other devices reach this server by.
 * @param {SolverClient} solver
 * @param {string} route
 */
function copyLink({ clubs, anonymous }, route) {
  copy(shareableUrl(clubs.find(({ site }) => site) ?? anonymous, route), t("desk.library.link_copied"));
}

function undoBar() {
  const entry = library.lastRemoved;
  if (!entry) return null;
  const dismiss = () => {
    library.forgetRemoved();
    redraw();
  };
  return h(
    "div.undo-bar",
    { role: "status", key: identityOf(entry.hand) },
    h("div.grow", {}, h("small", {}, t("desk.library.removed")), ownCardsView(entry.hand)),
    narrowButton(t("desk.library.undo"), () => save(entry.hand), { mounted: takeFocus }),
    iconButton("close", t("common.close"), dismiss),
  );
}
