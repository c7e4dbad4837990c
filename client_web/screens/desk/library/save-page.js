// Saving a hand from a club's ledger, which leads here with the hand as text.

/** @import { Screen } from "../../screen.js" */
/** @import { SolverClient } from "../solver-client.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { asRefusal } from "../../../net/refusal.js";
import { backOr, bar, offlineBanner, problemPage, quiet, waitingPage } from "../../../widgets/ui/page.js";
import { toast } from "../../../widgets/ui/toast.js";
import { Editor } from "./editor.js";
import { newEntry } from "./entry.js";
import { keepFirstSet } from "./star.js";
import { library } from "./this-device.js";
import { readHand } from "./typed-hands.js";

/**
 * @param {SolverClient} solver
 * @param {string} query The hand's `text`, and a `note` to start from.
 * @returns {Screen}
 */
export function saveScreen(solver, query) {
  const values = new URLSearchParams(query);
  let page = () => waitingPage(t("common.loading"));
  readHand(solver, values.get("text") ?? "")
    .then((hand) => {
      const saved = library.find(hand);
      const editor = saved ? new Editor(saved) : new Editor(newEntry(hand), values.get("note") ?? "");
      const submit = () => {
        if (editor.save()) toast(t("desk.library.saved"));
        if ("set" in hand) keepFirstSet(hand);
        leave();
      };
      page = () =>
        h(
          "main.page.library-save",
          {},
          h("div.box", {}, saved && quiet(t("desk.library.already_saved")), editor.view(submit)),
        );
    })
    .catch((error) => {
      page = () => problemPage(t("desk.deal.problem"), asRefusal(error).message);
    })
    .finally(redraw);
  const view = () => [
    bar({ back: { label: t("common.back"), to: leave }, title: t("desk.save_hand") }),
    page(),
    offlineBanner(solver.anonymous.cutOff),
  ];
  return { view, title: () => t("desk.save_hand") };
}

function leave() {
  const way = backOr("#/p/library");
  if (typeof way === "string") location.replace(way);
  else way();
}
