import { batch, computed, type Signal } from '@preact/signals-core';
import { apply, SOLVED } from '../../../cube/cube.ts';
import { invert, type Move, shortest, simplify } from '../../../cube/move.ts';
import { randomMovesScramble } from '../../../solve/random-turns.ts';
import { movesIn } from '../../../solve/solver.ts';
import type { Needs } from '../../context.ts';
import { Demo } from '../../follow/demo.ts';
import type { Follower } from '../../follow/follower.ts';
import { ScrambleFollower } from '../../follow/scramble-follower.ts';
import type { SolvingNeeds } from '../../follow/solving-follower.ts';
import { SolverSearch } from '../../solver/search.ts';
import { givesAway, goalFor, type Task } from './task.ts';

/** Brings a real cube to a task's cube: by a scramble that is shown move by move, or by leading a smart cube there. */
export class SetUp {
  readonly demo: Demo;
  readonly smart: ScrambleFollower;
  readonly search: SolverSearch;
  readonly isSmart = computed(() => this.task.value?.phase === 'setting-up' && this.hasLedSmartCube);
  readonly follower = computed((): Follower => (this.isSmart.value ? this.smart : this.demo));

  /** `onNext` is for Next with no move left. */
  constructor(
    private readonly needs: SolvingNeeds & Needs<'random'>,
    private readonly task: Signal<Task | undefined>,
    onNext: () => void,
  ) {
    this.demo = new Demo(needs, onNext);
    this.demo.isReal.value = true;
    this.smart = new ScrambleFollower(needs);
    this.search = new SolverSearch(needs);
  }

  get hasLedSmartCube(): boolean {
    return this.smart.target.value?.cube === this.task.value?.cube;
  }

  /** Shows the set-up, and finds its scramble. A unit's practice on screen needs neither. */
  prepare(): void {
    const task = this.task.value;
    this.search.stop();
    if (!task || (task.topic.kind === 'unit' && !task.topic.isReal)) return;
    this.show(task);
    if (!task.scramble) this.findScramble(task);
  }

  /** Only the stage's pieces have colours, so the set-up is true of any cube that has the stage finished. */
  show(task: Task): void {
    const { topic, scheme, phase, scramble = [], setUpDone } = task;
    const moves = phase === 'setting-up' ? scramble : [];
    this.task.value = task;
    this.demo.show({ cube: SOLVED, scheme, moves, goal: goalFor(topic) }, setUpDone);
  }

  leadSmartCube(task: Task): void {
    batch(() => {
      this.task.value = { ...task, phase: 'setting-up' };
      this.smart.leadTo(task.cube, undefined, task.scheme);
    });
  }

  forgetSmartCube(): void {
    this.smart.target.value = undefined;
  }

  /** A scramble that gives the answer away is looked for again, by a longer detour each time. */
  private findScramble(task: Task, detour: readonly Move[] = []): void {
    this.search.solve({ cube: apply(task.cube, detour) }, 'two-phase', (solution) => {
      const scramble = invert(simplify([...detour, ...movesIn(solution)])).map(shortest);
      if (givesAway(task, scramble))
        this.findScramble(task, randomMovesScramble(this.needs.random).slice(0, detour.length + 2));
      else if (this.task.value) this.show({ ...this.task.value, scramble });
    });
  }
}
