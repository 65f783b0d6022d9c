import { type ReadonlySignal, signal } from '@preact/signals-core';
import { type Case, cubeOf } from '../../methods/cases.ts';
import type { Needs } from '../context.ts';
import type { FindAnswer, FindStatus } from '../services/find-job.ts';
import { SolverSearch } from '../solver/search.ts';
import { LAYERS } from '../studio/find-case.ts';

export const FIRST_LAYERS = 'RUF';
const COUNT = 10;

/** Find more: the shortest algorithms for the open case, in the layers that the person likes. */
export class MoreAlgorithms {
  readonly search: SolverSearch;
  readonly layers = signal(FIRST_LAYERS);
  /** There is no `answer` while the search runs, or if it was stopped. */
  readonly results = signal<(FindStatus & { readonly answer?: FindAnswer }) | undefined>();

  constructor(
    needs: Needs<'newWorker' | 'time'>,
    private readonly opened: ReadonlySignal<Case>,
  ) {
    this.search = new SolverSearch(needs);
    opened.subscribe(() => this.forget());
  }

  toggleLayer(letter: string): void {
    this.layers.value = LAYERS.filter((each) => this.layers.value.includes(each) !== (each === letter)).join(
      '',
    );
    this.forget();
  }

  start(): void {
    const [each, layers] = [this.opened.value, this.layers.value];
    if (!layers) return;
    this.results.value = { length: 0, share: 0, found: [] };
    this.search.find(
      { cube: cubeOf(each), goal: each.to, layers, auf: each.aim !== 'exact', count: COUNT },
      (answer) => {
        this.results.value = { length: 0, share: 1, answer, found: answer.ok ? answer.value.solutions : [] };
      },
      (status) => {
        this.results.value = { ...status, found: [...(this.results.value?.found ?? []), ...status.found] };
      },
    );
  }

  private forget(): void {
    this.search.stop();
    this.results.value = undefined;
  }
}
