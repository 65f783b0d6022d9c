import { type Cube, isSolved } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { success } from '../../cube/result.ts';
import { type Effort, inOneStep, NEAR, type Solver, untimed, USUAL_LENGTH } from '../solver.ts';
import { Search, type SearchListener } from './search.ts';
import { shortestIfNear } from './near.ts';
import { bestTables, LONGEST_PHASE_TWO, quickTables, type Tables } from './tables.ts';
import { type View, viewsOf } from './views.ts';

interface Found {
  readonly moves: Move[];
  /** It is proved that there is no shorter solution. */
  readonly shortest: boolean;
}

/** Below this, a first phase is so cheap that working out its pre-moves would be most of the cost. */
const SHORTEST_AFTER_PRE_MOVES = 7;
/** A target that takes longer than this may be missed, so from then on any solution is kept. */
const ACCEPT_ANY_AFTER_MS = 200;
const ANY_LENGTH = 30;
const BRANCHING = 13.35;

export const solveTwoPhase: Solver = ({ cube }, effort) => {
  const { moves, shortest } = search(cube, effort);
  return success({ steps: inOneStep('two-phase', moves), shortest });
};

export function search(cube: Cube, effort: Effort): Found {
  if (isSolved(cube)) return { moves: [], shortest: true };
  const near = shortestIfNear(cube, bestTables().first);
  if (near) return { moves: near, shortest: true };
  return new MultiViewSearch(bestTables(), viewsOf(cube), effort, NEAR + 1).findWithinEffort();
}

/**
 * The first solution within a length. Seeded scrambles come from it and must never change, so neither may the
 * order of this search, nor the quick tables, whose step counts decide when it changes view.
 */
export function firstSolution(cube: Cube, longest: number): Move[] {
  return new MultiViewSearch(quickTables(), viewsOf(cube), untimed(longest), 0).findWithinEffort().moves;
}

/** Searches each view of a cube in turn, and decides when a solution is good enough. */
class MultiViewSearch implements SearchListener {
  bound: number;
  private readonly search: Search;
  private readonly startedAt: number;
  private view: View;
  private best: Move[] | undefined;

  /** How many more calls of `shouldStop` this view gets before the next view is searched. */
  private allowance = 0;
  /** Whether any view's search was cut short, which leaves the result unproved. */
  private skipped = false;

  /** No solution has fewer moves than `fewest`. */
  constructor(
    tables: Tables,
    private readonly views: readonly View[],
    private readonly effort: Effort,
    private readonly fewest: number,
  ) {
    this.search = new Search(tables, this);
    this.view = views[0];
    this.startedAt = effort.now();
    this.bound = Math.max(effort.target, USUAL_LENGTH);
  }

  findWithinEffort(): Found {
    for (let total = 0; total <= this.bound || !this.best; total++) {
      const isDone = this.tryTotal(total);
      if (isDone) break;
    }
    const isExhausted = !this.skipped && this.bound <= LONGEST_PHASE_TWO;
    return { moves: this.best ?? [], shortest: isExhausted || this.bound < this.fewest };
  }

  found(turns: number[]): void {
    this.best = this.view.translate(turns);
    this.bound = this.best.length - 1;
    this.effort.onFound?.(this.best);
  }

  shouldStop(): boolean {
    this.allowance--;
    return this.allowance < 0 || this.isGoodEnough();
  }

  private isGoodEnough(): boolean {
    const { target, giveUpMs, improveMs, now } = this.effort;
    const ms = now() - this.startedAt;
    if (this.bound < this.fewest) return true;
    if (!this.best && ms > Math.min(ACCEPT_ANY_AFTER_MS, giveUpMs)) this.bound = ANY_LENGTH;
    return this.best !== undefined && ms >= (this.best.length <= target ? improveMs : giveUpMs);
  }

  /** Every view, with every split of a total between pre-moves and first phase. */
  private tryTotal(total: number): boolean {
    const mostPreMoves = Math.max(0, total - SHORTEST_AFTER_PRE_MOVES);
    for (let preMoves = 0; preMoves <= mostPreMoves; preMoves++) {
      const isDone = this.views.some((view) => this.tryView(view, preMoves, total));
      if (isDone) return true;
    }
    return false;
  }

  // A view that starts near the first phase's goal has thousands of times the usual paths to it. It gets a
  // generous share of the work, and then the other views have their turn.
  private tryView(view: View, preMoves: number, total: number): boolean {
    this.view = view;
    this.allowance = 8 + BRANCHING ** (total - 8);
    const stopped = this.search.run(view, preMoves, total - preMoves);
    this.skipped ||= stopped;
    return stopped && this.isGoodEnough();
  }
}
