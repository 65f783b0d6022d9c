import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { facelets } from '../../cube/cube.ts';
import { halfTurns } from '../../cube/metrics.ts';
import type { Move } from '../../cube/move.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { movesIn } from '../../solve/solver.ts';
import type { Needs } from '../context.ts';
import { SolverSearch } from '../solver/search.ts';

/** Looks for the fewest face turns that do what an algorithm does. */
export class Shortener {
  readonly search: SolverSearch;
  /** Of the effect that the text has now. It is never longer than the text's own moves. */
  readonly found = computed(() => {
    const answer = this.answer.value;
    if (answer?.effect !== this.effect.value) return undefined;
    const isShorter = answer.moves.length < halfTurns(this.moves.value);
    return isShorter || answer.isProved ? { ...answer, isShorter } : undefined;
  });
  private readonly answer = signal<{ effect: string; moves: Move[]; isProved: boolean } | undefined>();
  private readonly effect = computed(() => facelets(cubeSolvedBy(this.moves.value)));

  constructor(
    needs: Needs<'newWorker' | 'time'>,
    private readonly moves: ReadonlySignal<readonly Move[]>,
  ) {
    this.search = new SolverSearch(needs);
    this.effect.subscribe(() => this.search.stop());
  }

  start(): void {
    const wanted = this.effect.value;
    this.search.prove(cubeSolvedBy(this.moves.value), (solution) => {
      this.answer.value = { effect: wanted, moves: movesIn(solution), isProved: solution.shortest ?? false };
    });
  }
}
