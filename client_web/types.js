// The server's messages, for the type checker. Browsers never load this file.

/**
 * @typedef {{top: string[], middle: string[], bottom: string[]}} Rows
 * @typedef {{family: string, boards: number, row_points: number[], sweep_bonus: number}} Rules
 * @typedef {{five: string[], name: string}} Holding
 * @typedef {Rows & {player: string, name: string, net: number, holdings: Holding[][], entropy: string,
 *   auto: boolean}} ShownPlayer
 * @typedef {{a: string, b: string, points: number, rows: number[][], bonuses: Record<string, number>}} Pair
 * @typedef {{club: string, seq: number, hash: string, signature: string}} Receipt
 * @typedef {{table: string, hand: number, at: number, game: string, rules: Rules, boards: string[][],
 *   players: ShownPlayer[], pairs: Pair[], leaders: number[][][][], seed: string, receipt: Receipt}} Result
 * @typedef {{player: string, name: string, committed: boolean, position: number, playing?: boolean, ready?: boolean,
 *   sitting_out?: boolean, since?: number, deadline?: number}} Seat
 * @typedef {{table: string, version: number, hand: number, phase: "waiting" | "playing" | "settled", game: string,
 *   rules: Rules, timer: number, commitment: string, seats: Seat[], cards: string[], placed?: Rows, result?: Result,
 *   closed?: boolean}} TableView
 * @typedef {{player: string, name: string, online: boolean, removed: boolean}} ClubPlayer
 * @typedef {{table: string, number: number, game: string, seats: string[], max_players: number,
 *   present: string[]}} ClubTable
 * @typedef {{at: number, kind: string, actor: string | null, player: string}} Notice
 * @typedef {{name: string, host: string, invite: string, public_key: string, players: ClubPlayer[],
 *   tables: ClubTable[], notices: Notice[]}} ClubView
 * @typedef {{table: string, player: string, text: string, at: number, reaction: boolean}} ChatLine
 * @typedef {{player: string, name: string, net: number}} Standing
 * @typedef {{view: () => import("./lib/dom.js").Child, title: () => string, close?: () => void}} Screen
 */

export {};
