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
  const searches = new SearchOfViews(viewsOf(cube), effort);
  const optimal = searches.findOptimalIfNear();
  return optimal ? { moves: optimal, shortest: true } : searches.findWithinEffort();
}

/** Searches each view of a cube in turn, and decides when a solution is good enough. */
class SearchOfViews implements Watcher {
  bound = ALWAYS_SHORTEST;
  private readonly search = new Search(tables(), this);
  private readonly startedAt: number;
  private view: View;
  private best: Move[] | undefined;
  private isExhaustive = true;
  /** How many more times the search may call `hasEnough` before the next view has its turn. */
  private allowance = 0;
  /** Whether any view's search was cut short, which leaves the result unproved. */
  private skipped = false;

  constructor(
    private readonly views: readonly View[],
    private readonly effort: Effort,
  ) {
    this.view = views[0];
    this.startedAt = effort.now();
  }

  findOptimalIfNear(): Move[] | undefined {
    for (let length = 0; length <= this.bound; length++) this.search.run(this.view.spots, 0, length);
    this.isExhaustive = false;
    return this.best;
  }

  findWithinEffort(): Found {
    this.bound = Math.max(this.effort.target, USUAL_LENGTH);
    for (let total = 0; total <= this.bound || !this.best; total++) {
      const isDone = this.tryTotal(total);
      if (isDone) break;
    }
    return { moves: this.best ?? [], shortest: !this.skipped && this.bound <= LONGEST_PHASE_TWO };
  }

  found(turns: number[]): void {
    this.best = this.view.translate(turns);
    this.bound = this.best.length - 1;
    this.effort.onFound?.(this.best);
  }

  hasEnough(): boolean {
    if (this.isExhaustive) return false;
    this.allowance--;
    return this.allowance < 0 || this.isSatisfied();
  }

  private isSatisfied(): boolean {
    const { target, giveUpMs, improveMs, now } = this.effort;
    const ms = now() - this.startedAt;
    if (!this.best && ms > Math.min(PATIENCE_MS, giveUpMs)) this.bound = ANY_LENGTH;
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
    const stopped = this.search.run(view.spots, preMoves, total - preMoves);
    this.skipped ||= stopped;
    return stopped && this.isSatisfied();
  }
}
