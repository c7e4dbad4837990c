/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** A module, once the style sheet that it needs has loaded too. @template T @param {string} name @param {Promise<T>} module */
export async function styled(name, module) {
  const load = (/** @type {(value: unknown) => void} */ done) => {
    const href = new URL(`../css/${name}.css`, import.meta.url).href;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done, onerror: done }),
    );
  };
  if (!sheets.has(name)) sheets.set(name, new Promise(load));
  return (await Promise.all([module, sheets.get(name)]))[0];
}
