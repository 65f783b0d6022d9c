import { batch, computed } from '@preact/signals-core';
import * as v from 'valibot';
import { type Cube, isSameCube, isSolved } from '../../cube/cube.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { format } from '../../notation/format.ts';
import type { Problem, Solution } from '../../solve/solver.ts';
import { momentAt } from '../../timeline/recording.ts';
import { scrambleOf } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import { SolverSearch } from '../solver/search.ts';
import { Follower, type FollowerNeeds, type FollowerOptions } from './follower.ts';
import { saveBookmark, SAVED_FOLLOWER, type SavedFollower } from './saved.ts';

export type SolvingNeeds = FollowerNeeds & Needs<'newWorker'>;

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
      pause: this.pause.value,
      stray: format(this.stray.value),
      typed: format(this.typed.value),
      trail: format(this.hand.trail.value),
      bookmark: saveBookmark(this.guide.bookmark()),
    };
  }

  protected restoreFollower({ game, isReal, pause, stray, typed, trail, bookmark }: SavedFollower): void {
    this.pacing.stop();
    this.search.stop();
    this.game.restore(game);
    this.isReal.value = isReal;
    this.pickUp(stray, trail);
    this.typed.value = typed;
    this.guide.restore(bookmark);
    this.pause.value = pause;
    // A move that was on show may have been made since, so a plan that still fits stays as it is.
    if (!this.guide.place.value) this.update();
  }
}
