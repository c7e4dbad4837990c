// Bundles the web client for the browsers in .browserslistrc. tools/build_client.py runs this, given a folder to fill.

import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import { browserslistToTargets, bundle, transform } from "lightningcss";
import { build, RUNTIME_MODULE_ID } from "rolldown";

const SOURCES = fileURLToPath(new URL("../client_web", import.meta.url));
const COPIED_AS_THEY_ARE = ["browser-check.js", "icon.svg"];
const LATER_STYLES = "css/later.css";
const STYLE_LINK = /<link rel="stylesheet" href="static\/BUILD\/([^"]+)">\s*/g;
const TARGETS = browserslistToTargets(browserslist(undefined, { path: SOURCES }));

// A module goes to the first bundle that needs it, so each bundle imports only from those above it.
const BUNDLES = [
  { name: "main", tags: ["$initial"] },
  { name: "table", test: /client_web[\\/](widgets[\\/]|screens[\\/]table[\\/](?!big-screen))/ },
  { name: "home-and-club", test: /client_web[\\/]screens[\\/](home|club|table)[\\/]/ },
  { name: "ledger-and-desk", test: /client_web[\\/]screens[\\/](ledger|desk)[\\/]/ },
];

/**
 * @param {string} folder
 * @returns {Promise<string[]>} The files of the bundler's own helpers, which the bundles import.
 */
async function writeScripts(folder) {
  const { output } = await build({
    input: join(SOURCES, "main.js"),
    preserveEntrySignatures: "allow-extension",
    // ES2023 is the newest edition that all of the supported browsers know.
    transform: { target: "es2023" },
    output: { dir: folder, minify: true, chunkFileNames: "[name].js", codeSplitting: { groups: BUNDLES } },
  });
  return output.filter((file) => file.moduleIds?.includes(RUNTIME_MODULE_ID)).map((file) => file.fileName);
}

/**
 * The styles go inside the page, so that it paints as soon as it arrives.
 * @param {string} folder
 * @param {string[]} helpers Named in the page, so that no bundle has to wait for them.
 */
async function writePage(folder, helpers) {
  const page = await readFile(join(SOURCES, "index.html"), "utf8");
  const sheets = await Promise.all([...page.matchAll(STYLE_LINK)].map(([, name]) => readFile(join(SOURCES, name))));
  const { code } = transform({ filename: "styles.css", code: Buffer.concat(sheets), minify: true, targets: TARGETS });
  const scripts = helpers.map((name) => `<script type="module" src="static/BUILD/${name}"></script>`).join("");
  const built = page.replace(STYLE_LINK, "").replace("</head>", () => `${scripts}<style>${code}</style></head>`);
  await writeFile(join(folder, "index.html"), built);
}

/** @param {string} folder */
async function writeLaterStyles(folder) {
  const { code } = bundle({ filename: join(SOURCES, LATER_STYLES), minify: true, targets: TARGETS });
  await mkdir(join(folder, "css"), { recursive: true });
  await writeFile(join(folder, LATER_STYLES), code);
}

const [folder] = process.argv.slice(2);
await writePage(folder, await writeScripts(folder));
await writeLaterStyles(folder);
for (const name of COPIED_AS_THEY_ARE) await copyFile(join(SOURCES, name), join(folder, name));
