// What the screens need to know of a game family, beyond the facts that the server sends in `games`.

import type { Rows, ShownHolding, ShownPlayer } from "../net/wire.js";

/** One step of a rules card. */
export interface RulesStep {
  title: string;
  paragraphs: string[];
  /** Groups of cards to show. If `lit` is given, all other cards are dimmed. */
  example?: { groups: string[][]; lit?: string[] };
}

/** What is written beside a row while it is being set. */
export interface RowNote {
  stake: string;
  use: string;
}

/** A row that one player has won from another. */
export interface RowWin {
  row: number;
  winner: ShownHolding;
  loser: ShownHolding;
  /** What the loser paid for it. */
  points: number;
  /** How many players at the table tie for this row's best hand. */
  bestHands: number;
}

/** The words for a house option. Its kind and bounds come from the server. */
export interface OptionWording {
  legend: string;
  /** A label for each value. A number that has these is offered as a choice. */
  values?: Record<string, string>;
  /** The label of a single number's field. */
  field?: string;
  /** What each of a row's numbers is for, in a table. */
  columns?: string[];
}

export interface Family<Rules> {
  /** Rows are built in the open, so there is nothing left to reveal at the end. */
  faceUp: boolean;
  hasFantasyland: boolean;
  /** It is offered for solo play, for credits. */
  solo: boolean;

  boardCount(rules: Rules): number;
  jokerCount(rules: Rules): number;
  rowNote(rules: Rules, row: number): RowNote;
  /** Why a row paid what it did, where its stake alone does not say. */
  priceNote(rules: Rules, win: RowWin): string | null;
  rulesCard(rules: Rules): RulesStep[];
  options: Record<string, OptionWording>;

  reveal: {
    /** One for each step before the points. */
    captions: string[];
    /** Step `n` turns over row `n`, whose hands can then be named. */
    rowByRow: boolean;
    rowsShown(player: ShownPlayer, step: number): Rows;
  };

  practice: {
    /** A `deal` is set and then played on boards. A `position` is one decision. */
    kind: "deal" | "position";
    example: string;
    /** Points given up are divided by this before they are graded. */
    gradeScale: number;
  };
}
