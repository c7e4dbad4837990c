import { t } from "../../lib/language.js";
import { toast } from "./toast.js";

// Safari adds ".txt" to the name of a file that has no type.
const MEDIA_TYPES = { csv: "text/csv", json: "application/json", jsonl: "application/x-ndjson", png: "image/png" };
const KEEP_MS = 60_000;

/**
 * Ask the browser to save a file. A page is never told the outcome, and chat apps' browsers drop the file silently.
 * @param {BlobPart[]} parts
 * @param {string} stem The file's name without its extension.
 * @param {keyof typeof MEDIA_TYPES} extension
 */
export function offerFile(parts, stem, extension) {
  const name = `${stem}.${extension}`;
  const href = URL.createObjectURL(new File(parts, name, { type: MEDIA_TYPES[extension] }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  toast(t("ui.downloaded", { name }));
}
