/** @import { Report } from "../../net/wire.js" */
import { t } from "../../lib/language.js";

/**
 * What must be said beside a period's points, wherever they are shown.
 * @param {Report} report
 * @param {boolean} isOneNight
 */
export function correctionTexts({ late_voids, voided_later, results_voided_later, backdated }, isOneNight) {
  return [
    late_voids > 0 && t(isOneNight ? "ledger.night.late_voids" : "ledger.standings.late_voids", { count: late_voids }),
    voided_later > 0 && t("ledger.standings.voided_later", { count: voided_later }),
    results_voided_later > 0 && t("ledger.standings.results_voided_later", { count: results_voided_later }),
    backdated > 0 && t("ledger.standings.backdated", { count: backdated }),
  ].flatMap((note) => note || []);
}
