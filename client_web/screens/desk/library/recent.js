// The latest saved hands, on the desk's front page.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { button, item, list } from "../../../widgets/ui/controls.js";
import { problemNote, quiet, section } from "../../../widgets/ui/page.js";
import { handFacts, ownCardsView } from "./hand-view.js";
import { routeTo } from "./link.js";
import { library } from "./this-device.js";

const SHOWN = 3;

export function recentSection() {
  const { entries, unstoredCount: count } = library;
  const items = entries.slice(0, SHOWN).map(({ hand, note }) => {
    const caption = h("small.name", { dir: "auto" }, note || handFacts(hand));
    return item(null, h("span.shelf.saved-shelf", {}, ownCardsView(hand), caption), routeTo(hand));
  });
  return section(
    t("desk.saved.title"),
    count > 0 && problemNote(t("desk.library.unstored", { count })),
    items.length > 0 ? list(items) : quiet(t("desk.saved.none")),
    button(t("desk.library.open"), "#/p/library"),
  );
}
