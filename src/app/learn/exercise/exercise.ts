import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import { simplify } from '../../../cube/move.ts';
import { LEARNT } from '../../../learn/course/record.ts';
import { newHistory } from '../../../timeline/history.ts';
import { movesBetween } from '../../../timeline/recording.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import type { Needs } from '../../context.ts';
import type { Follower } from '../../follow/follower.ts';
import type { SolvingNeeds } from '../../follow/solving-follower.ts';
import type { WorkPart } from '../../storage/work-part.ts';
import type { Course } from '../course.ts';
import { Comparison } from './comparison.ts';
import { SAVED_EXERCISE, type SavedExercise, summariseExercise } from './saved.ts';
import { SetUp } from './set-up.ts';
import { StepAttempt } from './step-attempt.ts';
import {
  cubeFor,
  isBeingSetUp,
  isOnRealCube,
  isOpen,
  saveTask,
  schemeFor,
  settingsFor,
  type Task,
  type Topic,
  TOPIC,
} from './task.ts';
import { ALL_HINTS } from '../tutor/hints.ts';
import { Tutor } from '../tutor/tutor.ts';

/** The main control: Back and Next, a hint, the next unit, or a button that calls `proceed`. */
export type MainAction =
  | 'steps'
  | 'hint'
  | 'next-unit'
  | 'start'
  | 'did-it'
  | 'yes'
  | 'show-best'
  | 'another';

/** Practice on one fresh cube after another, for a unit of the course or a trainer. */
export class Exercise {
  readonly task = signal<Task | undefined>();
  readonly tutor: Tutor;
  readonly attempt: StepAttempt;
  /** The tutor or the attempt, whichever has the task's cube. */
  readonly solver = computed(() => (this.task.value?.topic.kind === 'step' ? this.attempt : this.tutor));
  readonly setUp: SetUp;
  readonly comparison: Comparison;
  readonly activity = computed((): Follower => {
    const task = this.task.value;
    if (task && isBeingSetUp(task)) return this.setUp.follower.value;
    return this.comparison.watching.value ? this.comparison.demo : this.solver.value;
  });
  readonly mainAction = computed(
    () => this.task.value && this.mainActions[this.task.value.phase](this.task.value),
  );
  readonly wasHelped = computed(() =>
    this.solver.value === this.attempt
      ? this.attempt.wasHelped.value
      : this.tutor.hints.asked.value !== undefined,
  );
  readonly hasHint = computed(() => this.solver.value === this.attempt || this.tutor.told.value < ALL_HINTS);
  readonly movesMade = computed(() => {
    const { recording, cursor } = this.solver.value.game.timeline.value;
    return simplify(movesBetween(recording, 0, cursor));
  });
  readonly part: WorkPart<SavedExercise> = {
    read: (data) => v.parse(SAVED_EXERCISE, data),
    open: (saved) => this.restore(saved),
    save: () => this.task.value && this.save(this.task.value),
    summarise: summariseExercise,
  };
  private readonly mainActions: Record<Task['phase'], (task: Task) => MainAction> = {
    holding: () => 'steps',
    'setting-up': ({ scramble }) => (scramble && !this.setUp.demo.canGoOn.value ? 'start' : 'steps'),
    solving: ({ topic }) => {
      if (topic.kind !== 'step' && this.tutor.told.value === ALL_HINTS) return 'steps';
      if (topic.kind !== 'unit') return 'show-best';
      return this.tutor.isUnseen ? 'did-it' : 'hint';
    },
    asking: () => 'yes',
    done: ({ topic }) =>
      topic.kind === 'unit' && this.course.levelOf(topic.unit) === LEARNT ? 'next-unit' : 'another',
    'given-up': () => 'another',
  };
  private readonly waysOn: Record<Task['phase'], (task: Task) => void> = {
    holding: (task) => this.setUp.show({ ...task, phase: 'setting-up' }),
    'setting-up': ({ scramble }) => scramble && this.enterPhase('solving'),
    solving: ({ topic }) => (topic.kind === 'unit' ? this.tutor.skipToGoal() : this.giveUp()),
    asking: () => this.succeed(),
    done: ({ topic }) => this.begin(topic),
    'given-up': ({ topic }) => this.begin(topic),
  };

  constructor(
    private readonly needs: SolvingNeeds & Needs<'random'>,
    private readonly course: Course,
    private readonly beforeReplacing: () => void,
  ) {
    const exercise = { onGoal: () => this.finish(), onNext: () => this.proceed() };
    this.tutor = new Tutor(needs, course, { exercise });
    this.attempt = new StepAttempt(needs, exercise);
    this.setUp = new SetUp(needs, this.task, exercise.onNext);
    this.comparison = new Comparison(needs, course, this);
    effect(() => {
      if (this.setUp.isSmart.value && this.setUp.smart.isDone.value)
        untracked(() => this.enterPhase('solving'));
    });
  }

  /** A task that has not been begun is set up on a smart cube, if one is connected. */
  meetSmartCube(): void {
    const task = this.task.value;
    if (!task || !this.needs.smartCube.isConnected.value || untracked(() => this.setUp.hasLedSmartCube))
      return;
    const isUntouched =
      task.phase === 'solving' &&
      this.movesMade.peek().length === 0 &&
      !this.solver.peek().smart.isWanted.peek();
    if (isUntouched || isBeingSetUp(task)) untracked(() => this.setUpSmartCube(task));
  }

  /** A cube of the same topic and colours that is not finished can go on. */
  canGoOnWith(topic: Topic, task = this.task.value): boolean {
    if (!task || !isOpen(task)) return false;
    const [wanted, found] = [topic, task.topic].map((each) => JSON.stringify(v.parse(TOPIC, each)));
    const hasOwnColour = topic.kind === 'step' && topic.colour !== undefined;
    return wanted === found && (hasOwnColour || task.scheme === this.course.scheme.value.join(''));
  }

  /** A cube that is passed over for another of its kind, untouched, is not worth keeping. */
  begin(topic: Topic): void {
    const isTouched = this.movesMade.value.length > 0 || this.solver.value.isReal.value;
    if (isTouched || !this.canGoOnWith(topic)) this.beforeReplacing();
    const { random } = this.needs;
    this.start({
      topic,
      cube: cubeFor(topic, random),
      scheme: schemeFor(topic, this.course.firstColour.value, random),
    });
  }

  /** The same cube and scramble from the start. The answer has been seen by then. */
  tryAgain(): void {
    const task = this.task.value;
    if (task) this.start({ ...task, isRepeat: true });
  }

  hint(): void {
    if (this.solver.value === this.attempt) this.attempt.hint();
    else this.tutor.hints.ask();
  }

  /** Goes on from a phase that waits for a press. */
  proceed(): void {
    const task = this.task.value;
    if (task) batch(() => this.waysOn[task.phase](task));
  }

  private prepare(): void {
    this.setUp.prepare();
    if (this.task.value?.phase === 'given-up') this.giveUp();
    else this.comparison.watch();
  }

  private start(task: Omit<Task, 'phase'>): void {
    const { topic, cube, scheme } = task;
    batch(() => {
      this.task.value = { ...task, setUpDone: undefined, phase: isOnRealCube(topic) ? 'holding' : 'solving' };
      this.setUp.forgetSmartCube();
      this.solver.value.game.restore(newHistory());
      if (topic.kind === 'step') this.attempt.begin(topic, cube, scheme);
      else
        this.tutor.begin(settingsFor(topic), newTimeline({ origin: cube, scheme }), this.freeHintsFor(topic));
      this.prepare();
    });
  }

  private freeHintsFor(topic: Topic): number {
    return topic.kind === 'unit' ? Math.max(0, ALL_HINTS - (this.course.levelOf(topic.unit) ?? 0)) : 0;
  }

  private setUpSmartCube(task: Task): void {
    batch(() => {
      this.solver.value.isReal.value = true;
      this.setUp.leadSmartCube(task);
    });
  }

  private giveUp(): void {
    this.enterPhase('given-up');
    this.comparison.watch(this.comparison.best.value[0]);
  }

  private enterPhase(phase: Task['phase']): void {
    this.task.value &&= { ...this.task.value, phase };
  }

  private finish(): void {
    if (this.task.value?.phase !== 'solving') return;
    const { isUnseen, smart } = this.solver.value;
    if (isUnseen && this.task.value.topic.kind === 'unit') this.enterPhase('asking');
    else this.succeed();
    // The result stays as it is, whatever is turned afterwards.
    smart.isWanted.value = false;
  }

  /** A cube that needed no more hints than came by themselves earns a level. */
  private succeed(): void {
    const topic = this.task.value?.topic;
    const level = ALL_HINTS - this.tutor.hints.free.value;
    this.enterPhase('done');
    if (topic?.kind === 'unit' && !this.wasHelped.value) this.course.reach(topic.unit, level + 1);
  }

  private restore({ task, tutor, attempt }: SavedExercise): void {
    const { topic, cube, phase } = task;
    // Earlier releases gave the cross to the tutor.
    const tried =
      attempt ?? (tutor && { ...tutor, wasHelped: tutor.asked !== undefined, showsBadEdges: false });
    const wasSettingUpSmart = phase === 'setting-up' && !isOnRealCube(topic);
    if (!tried || wasSettingUpSmart) return this.start(task);
    this.task.value = task;
    if (topic.kind === 'step') this.attempt.restore(topic, cube, tried);
    else if (tutor) this.tutor.part.open(tutor);
    this.prepare();
  }

  private save(task: Task): object {
    const setUpDone = task.phase === 'setting-up' ? this.setUp.demo.done.value : undefined;
    const solver =
      task.topic.kind === 'step' ? { attempt: this.attempt.save() } : { tutor: this.tutor.part.save() };
    return { task: saveTask({ ...task, setUpDone }), ...solver };
  }
}
