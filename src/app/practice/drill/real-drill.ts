import { effect, signal, untracked } from '@preact/signals-core';
import type { Cube } from '../../../cube/cube.ts';
import type { Move } from '../../../cube/move.ts';
import type { Case } from '../../../methods/cases.ts';
import { cubeShowing, disguisedScramble } from '../../../practice/drill-case.ts';
import { DNF, type Timing } from '../../../practice/solve.ts';
import { movesIn } from '../../../solve/solver.ts';
import type { Needs } from '../../context.ts';
import { type SolverWorker, type Stop, together } from '../../ports.ts';
import { SolverSearch } from '../../solver/search.ts';
import { Stackmat } from '../timer/stackmat.ts';
import type { Question, Questions } from './questions.ts';

/** Gives a scramble that sets a case up on a real cube, and times its solution. */
export class RealDrill extends Stackmat {
  readonly asked = signal<(Question & { scramble: readonly Move[] }) | undefined>();
  readonly search: SolverSearch;

  constructor(
    private readonly ports: Needs<'time' | 'keepAwake' | 'random' | 'newWorker'>,
    private readonly questions: Questions,
    holdMs: () => number,
  ) {
    super(ports, {
      rules: () => ({ holdMs: holdMs(), inspection: false, phases: 1 }),
      canStart: () => this.asked.value !== undefined,
      onBegin: () => questions.clear(),
      onStop: (timing) => this.finish(timing),
    });
    this.search = new SolverSearch(ports);
  }

  /** The scramble stays for as long as its case is chosen, since the cube may have it already. */
  override enter(): Stop {
    const stopFollowing = effect(() => {
      const isStillChosen = this.questions.chosen.value.includes(this.asked.peek()?.wanted.id ?? '');
      if (!isStillChosen && this.questions.knowsRecords) untracked(() => this.next());
    });
    return together(stopFollowing, super.enter());
  }

  next(wanted: Case | undefined = this.questions.pick()): void {
    this.search.stop();
    this.asked.value = undefined;
    if (!wanted) return;
    const { random } = this.ports;
    const cube = cubeShowing(wanted, random);
    this.search.run(
      (worker) => disguisedScramble(cube, random, (each) => solveWith(worker, each)),
      (scramble) => {
        this.asked.value = { wanted, cube, scramble };
      },
    );
  }

  /** The next case is drawn again, since a miss changes its chances. */
  revise(right: boolean): void {
    this.questions.revise(right);
    this.next();
  }

  private finish({ ms, penalty }: Timing): void {
    const asked = this.asked.value;
    // A clock that was left running says nothing about the case.
    if (!asked || penalty === DNF) return;
    this.questions.judge(asked, true, ms);
    this.next();
  }
}

async function solveWith(worker: SolverWorker, cube: Cube): Promise<Move[]> {
  const solved = await worker.solve({ cube }, { method: 'two-phase' });
  if (!solved.ok) throw new RangeError(solved.error.code);
  return movesIn(solved.value);
}
