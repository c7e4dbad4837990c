// The club's time zone, which everyone can see and the host can change.

/** @import { Ledger } from "../ledger.js" */
import { deviceZone } from "../../../lib/device.js";
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { dotted } from "../../../text/words.js";
import { item, list } from "../../../widgets/ui/controls.js";
import { form, select } from "../../../widgets/ui/forms.js";
import { quiet } from "../../../widgets/ui/page.js";
import { closeSheetAfter, openSheet } from "../../../widgets/ui/sheet.js";
import { clubTime } from "../dates.js";
import { zoneName, zoneOptions } from "../zones.js";

/** @param {Ledger} ledger */
export function openZone(ledger) {
  const { club } = ledger;
  const chooser = new ZoneChooser(ledger);
  openSheet(t("ledger.zone.title"), () => {
    const zone = ledger.periods?.zone;
    if (!zone) return quiet(t("common.loading"));
    const timeThere = t("ledger.zone.time_there", { time: clubTime(club.now, zone) });
    return [
      h("p.club-zone", {}, h("b", {}, zoneName(zone)), h("small", {}, dotted(zone, timeThere))),
      h("p", {}, t("ledger.zone.note")),
      club.runsClub ? chooser.view(zone) : quiet(t("ledger.zone.host_only")),
    ];
  });
}

class ZoneChooser {
  #club;
  #deviceZone = deviceZone();
  /** @type {string | null} */
  #chosen = null;
  /** @type {string[][] | null} Naming hundreds of zones is too slow to do at each redraw. */
  #options = null;

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.#club = ledger.club;
  }

  /** @param {string} zone The club's. */
  view(zone) {
    const chosen = this.#chosen ?? zone;
    this.#options ??= zoneOptions([zone, this.#deviceZone]);
    const deviceLabel = [t("ledger.zone.use_device"), h("small", {}, zoneName(this.#deviceZone))];
    return form(
      t("common.save"),
      () => closeSheetAfter(this.#club.ask("set_zone", { zone: chosen })),
      select({
        name: "zone",
        label: t("ledger.zone.choose"),
        options: this.#options,
        chosen,
        choose: (value) => this.#choose(value),
      }),
      zone !== this.#deviceZone && list(item("phone", deviceLabel, () => this.#choose(this.#deviceZone))),
      h("p.warning", {}, t("ledger.zone.warning")),
    );
  }

  /** @param {string} zone */
  #choose(zone) {
    this.#chosen = zone;
    redraw();
  }
}
