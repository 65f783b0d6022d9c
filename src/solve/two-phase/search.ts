// Kociemba's two phases. The first orients every piece and brings the slice edges into the slice; the second
// solves the cube with turns that keep it so. Every first phase of one length is tried before a longer one.
//
// Pre-moves are turns imagined before the scramble, which therefore end the solution. They give more first
// phases of the same total length, and a short total is what makes a second phase likely to fit.
import {
  choiceOf,
  eightOf,
  FIRST_SLICE_EDGE,
  flipOf,
  orderOf,
  sideFlipOf,
  twistOf,
} from '../coordinates/coordinates.ts';
import { MOST_TURNS, Phase } from './phase.ts';
import { FIRST_EDGE, PIECE_COUNT, applyPreMove, type Spots } from '../coordinates/spots.ts';
import { LONGEST_PHASE_TWO, type Tables } from './tables.ts';
import {
  ALL_TURNS,
  TURNS_AFTER,
  inverseOf,
  lowestBit,
  PHASE_TWO_TURNS,
  sameFace,
  SIDE_QUARTER_TURNS,
} from '../coordinates/turns.ts';

import type { View } from './views.ts';

export interface SearchListener {
  /** The most turns that a solution may have to be of interest. The search reads it as it goes. */
  bound: number;
  /** Called with each solution within the bound. */
  found(turns: number[]): void;
  /** Called after each solution, and several times a millisecond. */
  shouldStop(): boolean;
}

const STEPS_BETWEEN_CHECKS = 256;
const CLOCKWISE_TURNS = 0b001_001_001_001_001_001;

export class Search {
  private readonly first: Phase;
  private readonly second: Phase;
  /** The cube with no pre-move, with one, with two. */
  private readonly starts = Array.from({ length: MOST_TURNS }, () => new Uint8Array(PIECE_COUNT));
  private readonly preMoves = new Uint8Array(MOST_TURNS);
  private readonly between = new Uint8Array(PIECE_COUNT);
  private preMoveCount = 0;
  private length = 0;
  private steps = 0;

  constructor(
    private readonly tables: Tables,
    private readonly listener: SearchListener,
  ) {
    // A last turn of the second phase's kind would be part of the second phase.
    this.first = new Phase(
      tables.first,
      SIDE_QUARTER_TURNS,
      () => this.finishBothWays(),
      () => this.countStepAndCheck(),
    );
    this.second = new Phase(
      tables.second,
      PHASE_TWO_TURNS,
      () => true,
      () => false,
    );
  }

  /** Tries every first phase of a length after that many pre-moves. Returns true if the listener stopped it. */
  run(
    { spots, firstTurns }: Pick<View, 'spots' | 'firstTurns'>,
    preMoveCount: number,
    length: number,
  ): boolean {
    this.starts[0].set(spots);
    this.preMoveCount = preMoveCount;
    this.length = length;
    this.steps = 0;
    return this.choosePreMove(0, firstTurns);
  }

  private countStepAndCheck(): boolean {
    this.steps++;
    return this.steps % STEPS_BETWEEN_CHECKS === 0 && this.listener.shouldStop();
  }

  private choosePreMove(made: number, turns: number): boolean {
    if (made === this.preMoveCount) return this.begin(this.starts[made], made === 0 ? turns : ALL_TURNS);
    const isLast = made === this.preMoveCount - 1;
    const allowed = isLast ? turns & SIDE_QUARTER_TURNS & CLOCKWISE_TURNS : turns;
    for (let open = allowed; open !== 0; open &= open - 1) {
      const turn = lowestBit(open);
      this.makePreMove(made, turn);
      if (this.choosePreMove(made + 1, TURNS_AFTER[turn])) return true;
    }
    return this.countStepAndCheck();
  }

  private makePreMove(made: number, turn: number): void {
    this.preMoves[made] = turn;
    applyPreMove(this.tables.destinations[turn], this.starts[made], this.starts[made + 1]);
  }

  private begin(spots: Spots, firstTurns: number): boolean {
    const pruning = this.tables.first;
    const twist = twistOf(spots);
    const flip = flipOf(spots);
    const sideFlip = sideFlipOf(spots, flip);
    const slice = choiceOf(spots, FIRST_SLICE_EDGE);
    const { length } = this;
    if (length <= pruning.deepest && !pruning.mayBeWithin(twist, flip, sideFlip, slice, length)) return false;
    return this.first.walk(twist, flip, sideFlip, slice, length, firstTurns);
  }

  /** The last pre-move and its inverse differ by a half turn, which the first phase cannot see: one walk serves both. */
  private finishBothWays(): boolean {
    if (this.finish()) return true;
    if (this.preMoveCount === 0) return this.countStepAndCheck();
    const last = this.preMoveCount - 1;
    this.makePreMove(last, inverseOf(this.preMoves[last]));
    return this.finish() || this.countStepAndCheck();
  }

  private finish(): boolean {
    const { length, preMoveCount } = this;
    const most = Math.min(this.listener.bound - length - preMoveCount, LONGEST_PHASE_TWO);
    const corners = eightOf(this.replay(0, FIRST_EDGE), 0);
    const order = orderOf(this.replay(FIRST_SLICE_EDGE, PIECE_COUNT), FIRST_SLICE_EDGE);
    if (most < 0 || !this.tables.coarse.allows(corners, order, most)) return false;
    const edges = eightOf(this.replay(FIRST_EDGE, FIRST_SLICE_EDGE), FIRST_EDGE);
    const second = this.shortestSecond(corners, edges, order, most);
    if (!second) return false;
    const preMoves = this.preMoves.slice(0, preMoveCount).reverse();
    this.listener.found([...this.first.turns(length), ...second, ...preMoves]);
    return this.listener.shouldStop();
  }

  /** Where some of the pieces are after the first phase, whose coordinates do not track them. */
  private replay(firstPiece: number, endPiece: number): Spots {
    const { between } = this;
    const start = this.starts[this.preMoveCount];
    for (let piece = firstPiece; piece < endPiece; piece++) between[piece] = start[piece];
    for (let togo = this.length - 1; togo >= 0; togo--) {
      const destinations = this.tables.destinations[this.first.path[togo]];
      for (let piece = firstPiece; piece < endPiece; piece++) between[piece] = destinations[between[piece]];
    }
    return between;
  }

  private shortestSecond(
    corners: number,
    edges: number,
    order: number,
    most: number,
  ): Uint8Array | undefined {
    const pruning = this.tables.second;
    // A half turn of the first phase's last face would only make another first phase, which is tried anyway.
    const turns = this.length === 0 ? ALL_TURNS : ~sameFace(this.first.path[0]);
    const filtered = Math.min(most, pruning.deepest);
    const least = pruning.mayBeWithin(corners, edges, edges, order, filtered) ? 0 : filtered + 1;
    for (let length = least; length <= most; length++) {
      if (this.second.walk(corners, edges, edges, order, length, turns)) return this.second.turns(length);
    }
    return undefined;
  }
}
