import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { SOLVED } from '../../cube/cube.ts';
import { invert, type Move, shortest, simplify } from '../../cube/move.ts';
import { shortestCrosses } from '../../learn/solvers/cross.ts';
import { cheapestPairs } from '../../learn/solvers/pairs.ts';
import { Position } from '../../learn/position.ts';
import { movesIn } from '../../solve/solver.ts';
import { movesBetween } from '../../timeline/recording.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import { SolverSearch } from '../solver/search.ts';
import { Walkthrough } from '../guide/walkthrough.ts';
import type { Course } from './course.ts';
import { cubeFor, goalFor, SAVED_TASK, saveTask, type Task, termsFor, type Topic } from './task.ts';
import { ALL_HINTS } from './tutor/hints.ts';
import { Tutor, type TutorNeeds } from './tutor/tutor.ts';

const MOST_CROSSES_SHOWN = 4;

/** Practice on one fresh cube after another, for a unit of the course or a trainer. */
export class Exercise {
  readonly task = signal<Task | undefined>();
  readonly tutor: Tutor;
  /** It sets a real cube up, and afterwards plays a trainer's solutions. */
  readonly walkthrough: Walkthrough;
  readonly search: SolverSearch;
  readonly watching = signal<readonly Move[] | undefined>();
  readonly activity = computed((): Activity => {
    const phase = this.task.value?.phase;
    return phase === 'holding' || phase === 'setting-up' || this.watching.value
      ? this.walkthrough
      : this.tutor;
  });
  readonly wasHelped = computed(() => this.tutor.hints.asked.value !== undefined);
  readonly movesMade = computed(() => {
    const { recording, cursor } = this.tutor.game.timeline.value;
    return simplify(movesBetween(recording, 0, cursor));
  });
  /** For a trainer: the shortest crosses, or the pair's algorithm. */
  readonly best = computed((): Move[][] => {
    const { topic, cube = SOLVED } = this.task.value ?? {};
    if (topic?.kind === 'cross') return shortestCrosses(cube).slice(0, MOST_CROSSES_SHOWN);
    return [movesIn({ steps: cheapestPairs(new Position(cube), { own: this.course.record.own }) })];
  });

  private readonly leftTopics = new Map<Topic['kind'], Topic>();

  constructor(
    private readonly needs: TutorNeeds & Needs<'random'>,
    private readonly course: Course,
  ) {
    const stored = needs.stored('cubist.task', (data) => v.parse(SAVED_TASK, data), needs.tabStorage);
    const examiner = { onGoal: () => this.finish(), onNext: () => this.next() };
    this.tutor = new Tutor(needs, course, 'cubist.task-tutor', examiner);
    this.walkthrough = new Walkthrough(needs, () => this.next());
    this.search = new SolverSearch(needs);
    this.task.value = stored.load();
    this.prepare();

    effect(() => {
      const setUpDone = this.walkthrough.progress.value.done;
      if (this.task.value) stored.save(saveTask({ ...this.task.value, setUpDone }));
    });
  }

  /** A cube of the same topic and colours that is not finished goes on. */
  resume(topic: Topic): void {
    const task = this.task.value;
    const isOpen = task && task.phase !== 'done' && task.phase !== 'given-up';
    const wanted = JSON.stringify([topic, this.course.scheme.value.join('')]);
    if (!isOpen || JSON.stringify([task.topic, task.scheme]) !== wanted) this.begin(topic);
  }

  lastTopicOf(kind: Topic['kind']): Topic | undefined {
    const topic = this.task.value?.topic;
    return topic?.kind === kind ? topic : this.leftTopics.get(kind);
  }

  begin(topic: Topic): void {
    const cube = cubeFor(topic, this.needs.random);
    const scheme = this.course.scheme.value.join('');
    const terms = termsFor(topic);
    const level = topic.kind === 'unit' ? (this.course.levelOf(topic.unit) ?? 0) : ALL_HINTS;
    const left = this.task.value?.topic;
    if (left) this.leftTopics.set(left.kind, left);
    batch(() => {
      this.task.value = { topic, cube, scheme, phase: terms.isReal ? 'holding' : 'solving' };
      this.tutor.begin(terms, newTimeline({ origin: cube, scheme }), Math.max(0, ALL_HINTS - level));
      this.prepare();
    });
  }

  /** Goes on from a phase that waits for a press. */
  next(): void {
    const task = this.task.value;
    if (task?.phase === 'holding') this.showSetUp({ ...task, phase: 'setting-up' });
    else if (task?.phase === 'setting-up') this.enterPhase(task.scramble ? 'solving' : task.phase);
    else if (task?.phase === 'asking') this.succeed();
    else if (task?.phase === 'solving') this.tutor.skipToGoal();
    else if (task) this.begin(task.topic);
  }

  giveUp(): void {
    this.enterPhase('given-up');
    this.watch(this.best.value[0]);
  }

  watch(moves: readonly Move[]): void {
    const task = this.task.value;
    if (!task) return;
    this.watching.value = moves;
    this.walkthrough.open({ cube: task.cube, scheme: task.scheme, moves, goal: goalFor(task.topic) });
  }

  /** Finds the scramble where one is wanted, and shows the set-up. */
  prepare(): void {
    const task = this.task.value;
    this.search.stop();
    this.watching.value = undefined;
    if (!task || (task.topic.kind === 'unit' && !task.topic.isReal)) return;
    this.showSetUp(task);
    if (task.phase === 'given-up') this.giveUp();
    if (task.scramble) return;
    this.search.solve({ cube: task.cube }, 'two-phase', (solution) => {
      if (this.task.value)
        this.showSetUp({ ...this.task.value, scramble: invert(movesIn(solution)).map(shortest) });
    });
  }

  private enterPhase(phase: Task['phase']): void {
    this.task.value &&= { ...this.task.value, phase };
  }

  /** Only the stage's pieces have colours, so the set-up is true of any cube that has the stage finished. */
  private showSetUp(task: Task): void {
    const { topic, scheme, phase, scramble = [], setUpDone } = task;
    const moves = phase === 'setting-up' ? scramble : [];
    this.task.value = task;
    if (!this.watching.value)
      this.walkthrough.open({ cube: SOLVED, scheme, moves, goal: goalFor(topic) }, setUpDone);
  }

  private finish(): void {
    if (this.tutor.standing.terms.value.isReal) this.enterPhase('asking');
    else this.succeed();
  }

  /** A cube that needed no more hints than came by themselves earns a level. */
  private succeed(): void {
    const topic = this.task.value?.topic;
    const level = ALL_HINTS - this.tutor.hints.free.value;
    this.enterPhase('done');
    if (topic?.kind === 'unit' && !this.wasHelped.value) this.course.reach(topic.unit, level + 1);
  }
}
