import { type Cube, isSolved } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { success } from '../../cube/result.ts';
import { type Effort, inOneStep, type Solver, USUAL_LENGTH } from '../solver.ts';
import { Search, type Watcher } from './search.ts';
import { LONGEST_PHASE_TWO, tables } from './tables.ts';
import { type View, viewsOf } from './views.ts';

interface Found {
  readonly moves: Move[];
  /** It is proved that there is no shorter solution. */
  readonly shortest: boolean;
}

/** Every cube this near to solved is searched to the end, which for other cubes takes next to no time. */
const ALWAYS_SHORTEST = 9;
/** Below this, a first phase is so cheap that working out its pre-moves would be most of the cost. */
const SHORTEST_AFTER_PRE_MOVES = 7;
/** A target that takes longer than this may be missed, so from then on any solution is kept. */
const PATIENCE_MS = 200;
const ANY_LENGTH = 30;
const BRANCHING = 13.35;

export const solveTwoPhase: Solver = ({ cube }, effort) => {
  const { moves, shortest } = search(cube, effort);
  return success({ steps: inOneStep('two-phase', moves), shortest });
};

export function search(cube: Cube, effort: Effort): Found {
  if (isSolved(cube)) return { moves: [], shortest: true };
  const hunt = new Hunt(viewsOf(cube), effort);
  const near = hunt.exhaustNear();
  return near ? { moves: near, shortest: true } : hunt.pursue();
}

class Hunt implements Watcher {
  bound = ALWAYS_SHORTEST;
  private readonly search = new Search(tables(), this);
  private readonly startedAt: number;
  private view: View;
  private best: Move[] | undefined;
  private exhausting = true;
  /** How many more times the search may ask before the view loses its turn, and whether one ever did. */
  private allowance = 0;
  private skipped = false;

  constructor(
    private readonly views: readonly View[],
    private readonly effort: Effort,
  ) {
    this.view = views[0];
    this.startedAt = effort.now();
  }

  exhaustNear(): Move[] | undefined {
    for (let length = 0; length <= this.bound; length++) this.search.run(this.view.spots, 0, length);
    this.exhausting = false;
    return this.best;
  }

  pursue(): Found {
    this.bound = Math.max(this.effort.target, USUAL_LENGTH);
    let total = 0;
    while ((total <= this.bound || !this.best) && !this.tryTotal(total)) total++;
    return { moves: this.best ?? [], shortest: !this.skipped && this.bound <= LONGEST_PHASE_TWO };
  }

  found(turns: number[]): void {
    this.best = this.view.translate(turns);
    this.bound = this.best.length - 1;
    this.effort.onFound?.(this.best);
  }

  hasEnough(): boolean {
    return !this.exhausting && (--this.allowance < 0 || this.isSatisfied());
  }

  private isSatisfied(): boolean {
    const { target, giveUpMs, improveMs, now } = this.effort;
    const ms = now() - this.startedAt;
    if (!this.best && ms > Math.min(PATIENCE_MS, giveUpMs)) this.bound = ANY_LENGTH;
    return this.best !== undefined && ms >= (this.best.length <= target ? improveMs : giveUpMs);
  }

  /** Every view, with every split of a total between pre-moves and first phase. */
  private tryTotal(total: number): boolean {
    const splits = Array.from(
      { length: 1 + Math.max(0, total - SHORTEST_AFTER_PRE_MOVES) },
      (_, preMoves) => preMoves,
    );
    return splits.some((preMoves) => this.views.some((view) => this.tryView(view, preMoves, total)));
  }

  // A view that starts near the first phase's goal has thousands of times the usual ways to it. It gets a
  // generous share of the work, and then the other views have their turn.
  private tryView(view: View, preMoves: number, total: number): boolean {
    this.view = view;
    this.allowance = 8 + BRANCHING ** (total - 8);
    const stopped = this.search.run(view.spots, preMoves, total - preMoves);
    this.skipped ||= stopped;
    return stopped && this.isSatisfied();
  }
}
