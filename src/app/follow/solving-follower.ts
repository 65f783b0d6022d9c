import { batch, computed } from '@preact/signals-core';
import type * as v from 'valibot';
import { type Cube, isSameCube, isSolved } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { format } from '../../notation/format.ts';
import type { Problem, Solution } from '../../solve/solver.ts';
import { momentAt } from '../../timeline/recording.ts';
import { scrambleOf } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import { SolverSearch } from '../solver/search.ts';
import { Follower, type FollowerNeeds, type FollowerOptions } from './follower.ts';
import { movesLeft } from './plan.ts';
import { saveBookmark, type SAVED_FOLLOWER, type SavedFollower } from './saved.ts';

export type SolvingNeeds = FollowerNeeds & Needs<'newWorker'>;

/** Further astray than this, a new plan is no longer than the way back. */
const LONGEST_WAY_BACK = 6;

/** A follower whose plan comes from a solver, and is saved with its cube. */
export abstract class SolvingFollower extends Follower {
  readonly search: SolverSearch;
  readonly isUnderWay = computed(() => !isSolved(this.hand.cube.value));

  constructor(needs: SolvingNeeds, options: FollowerOptions) {
    super(needs, options);
    this.search = new SolverSearch(needs);
  }

  /** It began with this cube, and has solved it. */
  hasFinished(cube: Cube): boolean {
    return !this.isUnderWay.value && isSameCube(momentAt(this.game.timeline.value.recording, 0).cube, cube);
  }

  /** Gives up the plan, or the way back to it, for a new one from the cube as it is. */
  planAgain(): void {
    batch(() => {
      this.guide.leavePlan();
      this.update();
    });
  }

  /** A smart cube's wrong turn is shown with its way back, for as long as that is short. */
  protected hasShortWayBack(): boolean {
    const slip = this.guide.slip.value;
    return this.isSmart.value && slip?.place !== undefined && slip.moves.length <= LONGEST_WAY_BACK;
  }

  /** The way back from a slip, and then the rest of the plan that was left. */
  protected movesToEnd(): readonly Move[] {
    const left = this.guide.slip.value?.place;
    return left ? [...this.guide.wayBack.value, ...movesLeft(left)] : this.guide.movesLeft.value;
  }

  protected problem(): Problem {
    return {
      cube: this.hand.cube.value,
      moves: scrambleOf(this.handStart()),
      scheme: this.game.scheme.value,
    };
  }

  /** A solved cube needs no search. */
  protected solve(problem: Problem, method: SolverName, onSolution: (solution: Solution) => void): void {
    this.search.stop();
    if (isSolved(problem.cube)) onSolution({ steps: [], shortest: true });
    else this.search.solve(problem, method, onSolution);
  }

  protected saveFollower(form?: 'short'): v.InferInput<typeof SAVED_FOLLOWER> {
    return {
      game: this.game.save(form),
      isReal: this.isReal.value,
      isSmart: this.smart.isWanted.value,
      pause: this.pause.value,
      stray: format(this.screen.stray.value),
      typed: format(this.screen.typed.value),
      trail: format(this.hand.trail.value),
      bookmark: saveBookmark(this.guide.bookmark()),
    };
  }

  protected restoreFollower(saved: SavedFollower): void {
    const { game, isReal, isSmart, pause, stray, typed, trail, bookmark } = saved;
    this.pacing.stop();
    this.search.stop();
    this.game.restore(game);
    this.isReal.value = isReal;
    this.smart.isWanted.value = isSmart;
    this.screen.pickUp(stray, trail);
    this.screen.typed.value = typed;
    this.guide.restore(bookmark);
    this.pause.value = pause;
    // A move that was on show may have been made since, so a plan that still fits stays as it is.
    if (!this.guide.place.value) this.update();
  }
}
