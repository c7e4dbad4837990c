/** @import { ClubChange, ClubView } from "./wire.js" */

/**
 * The view that a change makes of the one before it.
 * @param {ClubView} view
 * @param {ClubChange} change
 * @returns {ClubView}
 */
export function changedView(view, { facts, players, tables, closed }) {
  const stillOpen = view.tables.filter(({ table }) => !closed.includes(table));
  return {
    ...view,
    ...facts,
    players: updated(view.players, players, ({ player }) => player),
    tables: updated(stillOpen, tables, ({ table }) => table),
  };
}

/**
 * Each changed item takes the place of the one with its id, or else goes last.
 * @template Item
 * @param {Item[]} items
 * @param {Item[]} changed
 * @param {(item: Item) => string} idOf
 */
function updated(items, changed, idOf) {
  return [...new Map([...items, ...changed].map((item) => [idOf(item), item])).values()];
}
