import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import { apply, SOLVED } from '../../cube/cube.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { invert, type Move, shortest, simplify } from '../../cube/move.ts';
import { colours, schemeOf, SCHEMES } from '../../cube/scheme.ts';
import { LEARNT } from '../../learn/course/record.ts';
import { Position } from '../../learn/position.ts';
import { cheapestPairs } from '../../learn/solvers/pairs.ts';
import { lengthOf } from '../../methods/trainers.ts';
import { randomMovesScramble } from '../../solve/random-turns.ts';
import { movesIn } from '../../solve/solver.ts';
import { COURSE_TEXT } from '../../text/en/course.ts';
import { LEARN_TEXT, TUTOR_TEXT } from '../../text/en/learn.ts';
import { newHistory } from '../../timeline/history.ts';
import { movesBetween } from '../../timeline/recording.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import { Demo } from '../follow/demo.ts';
import { Follower } from '../follow/follower.ts';
import { unsolvedStickers } from '../follow/saved.ts';
import { ScrambleFollower } from '../follow/scramble-follower.ts';
import type { SolvingNeeds } from '../follow/solving-follower.ts';
import type { Phrase } from '../messages.ts';
import { SolverSearch } from '../solver/search.ts';
import type { Summary, WorkPart } from '../storage/work-part.ts';
import { Course } from './course.ts';
import { SAVED_ATTEMPT, StepAttempt } from './step-attempt.ts';
import {
  cubeFor,
  isOnRealCube,
  schemeFor,
  givesAway,
  goalFor,
  isOpen,
  SAVED_TASK,
  saveTask,
  settingsFor,
  type Task,
  type Topic,
  TOPIC,
} from './task.ts';
import { ALL_HINTS } from './tutor/hints.ts';
import { SAVED_TUTOR } from './tutor/saved.ts';
import { Tutor } from './tutor/tutor.ts';

const MOST_WAYS_SHOWN = 4;

/** With neither a tutor nor an attempt, the task begins again. */
const SAVED_EXERCISE = v.object({
  task: SAVED_TASK,
  tutor: v.optional(SAVED_TUTOR),
  attempt: v.optional(SAVED_ATTEMPT),
});
type SavedExercise = v.InferOutput<typeof SAVED_EXERCISE>;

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
  /** The one of those two that has the task's cube. */
  readonly solver = computed(() => (this.task.value?.topic.kind === 'step' ? this.attempt : this.tutor));
  /** It sets a real cube up, and afterwards plays a trainer's solutions. */
  readonly demo: Demo;
  /** It takes the demo's place in setting a smart cube up. */
  readonly smartSetUp: ScrambleFollower;
  readonly isSettingUpSmart = computed(() => {
    const task = this.task.value;
    return task?.phase === 'setting-up' && this.smartSetUp.target.value?.cube === task.cube;
  });
  readonly search: SolverSearch;
  readonly watching = signal<readonly Move[] | undefined>();
  readonly activity = computed((): Follower => {
    const phase = this.task.value?.phase;
    if (this.isSettingUpSmart.value) return this.smartSetUp;
    return phase === 'holding' || phase === 'setting-up' || this.watching.value
      ? this.demo
      : this.solver.value;
  });
  readonly mainAction = computed(
    () => this.task.value && this.mainActions[this.task.value.phase](this.task.value),
  );
  readonly wasHelped = computed(() =>
    this.solver.value === this.attempt
      ? this.attempt.wasHelped.value
      : this.tutor.hints.asked.value !== undefined,
  );
  readonly movesMade = computed(() => {
    const { recording, cursor } = this.solver.value.game.timeline.value;
    return simplify(movesBetween(recording, 0, cursor));
  });
  /** For a trainer: the step's shortest solutions, or the pair's algorithm. */
  readonly best = computed((): (readonly Move[])[] => {
    const { topic, cube = SOLVED } = this.task.value ?? {};
    if (topic?.kind === 'step') return this.attempt.best.value.slice(0, MOST_WAYS_SHOWN);
    return [movesIn({ steps: cheapestPairs(new Position(cube), { own: this.course.record.own }) })];
  });
  /** How a trainer's solution compares. Only one that was found with no hint is praised. */
  readonly verdict = computed(() => {
    if (this.lengthOf(this.movesMade.value) > this.lengthOf(this.best.value[0])) return 'longer';
    if (this.task.value?.isRepeat) return 'repeated';
    return this.wasHelped.value ? 'helped' : 'found';
  });
  readonly part: WorkPart<SavedExercise> = {
    read: (data) => v.parse(SAVED_EXERCISE, data),
    open: (saved) => this.restore(saved),
    save: () => this.task.value && this.save(this.task.value),
    summarise: summaryOf,
  };
  private readonly mainActions: Record<Task['phase'], (task: Task) => MainAction> = {
    holding: () => 'steps',
    'setting-up': ({ scramble }) => (scramble && !this.demo.canGoOn.value ? 'start' : 'steps'),
    solving: ({ topic }) => {
      if (topic.kind !== 'step' && this.tutor.told.value === ALL_HINTS) return 'steps';
      if (topic.kind !== 'unit') return 'show-best';
      return topic.isReal && !this.tutor.isSmart.value ? 'did-it' : 'hint';
    },
    asking: () => 'yes',
    done: ({ topic }) =>
      topic.kind === 'unit' && this.course.levelOf(topic.unit) === LEARNT ? 'next-unit' : 'another',
    'given-up': () => 'another',
  };
  private readonly waysOn: Record<Task['phase'], (task: Task) => void> = {
    holding: (task) => this.showSetUp({ ...task, phase: 'setting-up' }),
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
    this.demo = new Demo(needs, () => this.proceed());
    this.search = new SolverSearch(needs);
    this.smartSetUp = new ScrambleFollower(needs);
    effect(() => {
      if (this.isSettingUpSmart.value && this.smartSetUp.isDone.value)
        untracked(() => this.enterPhase('solving'));
    });
  }

  /** A task that has not been begun is set up on a smart cube, if one is connected. */
  meetSmartCube(): void {
    const task = this.task.value;
    if (!task || !this.needs.smartCube.isConnected.value || this.smartSetUp.target.peek()?.cube === task.cube)
      return;
    const isUntouched =
      task.phase === 'solving' &&
      this.movesMade.peek().length === 0 &&
      !this.solver.peek().smart.isWanted.peek();
    if (isUntouched || task.phase === 'holding' || task.phase === 'setting-up')
      untracked(() => this.setUpSmartCube(task));
  }

  /** A cube of the same topic and colours that is not finished can go on. */
  canGoOnWith(topic: Topic, task = this.task.value): boolean {
    if (!task || !isOpen(task)) return false;
    const [wanted, found] = [topic, task.topic].map((each) => JSON.stringify(v.parse(TOPIC, each)));
    const hasOwnColour = topic.kind === 'step' && topic.colour !== undefined;
    return wanted === found && (hasOwnColour || task.scheme === this.course.scheme.value.join(''));
  }

  /** As the task's shortest solution is counted. */
  lengthOf(moves: readonly Move[]): number {
    const topic = this.task.value?.topic;
    return topic?.kind === 'step' ? lengthOf(topic.step, moves) : halfTurns(moves);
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

  /** Goes on from a phase that waits for a press. */
  proceed(): void {
    const task = this.task.value;
    if (task) batch(() => this.waysOn[task.phase](task));
  }

  watch(moves: readonly Move[]): void {
    const task = this.task.value;
    if (!task) return;
    this.watching.value = moves;
    this.demo.show({ cube: task.cube, scheme: task.scheme, moves, goal: goalFor(task.topic) });
  }

  /** Finds the scramble where one is wanted, and shows the set-up. */
  prepare(): void {
    const task = this.task.value;
    this.search.stop();
    this.watching.value = undefined;
    if (!task || (task.topic.kind === 'unit' && !task.topic.isReal)) return;
    this.showSetUp(task);
    if (task.phase === 'given-up') this.giveUp();
    if (!task.scramble) this.findScramble(task);
  }

  /** A scramble that gives the answer away is looked for again, by a longer detour each time. */
  private findScramble(task: Task, detour: readonly Move[] = []): void {
    this.search.solve({ cube: apply(task.cube, detour) }, 'two-phase', (solution) => {
      const scramble = invert(simplify([...detour, ...movesIn(solution)])).map(shortest);
      if (givesAway(task, scramble))
        this.findScramble(task, randomMovesScramble(this.needs.random).slice(0, detour.length + 2));
      else if (this.task.value) this.showSetUp({ ...this.task.value, scramble });
    });
  }

  private start(task: Omit<Task, 'phase'>): void {
    const { topic, cube, scheme } = task;
    batch(() => {
      this.task.value = { ...task, setUpDone: undefined, phase: isOnRealCube(topic) ? 'holding' : 'solving' };
      this.smartSetUp.target.value = undefined;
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

  private setUpSmartCube({ cube, scheme }: Task): void {
    batch(() => {
      this.enterPhase('setting-up');
      this.solver.value.isReal.value = true;
      this.smartSetUp.leadTo(cube, undefined, scheme);
    });
  }

  private giveUp(): void {
    this.enterPhase('given-up');
    this.watch(this.best.value[0]);
  }

  private enterPhase(phase: Task['phase']): void {
    this.task.value &&= { ...this.task.value, phase };
  }

  /** Only the stage's pieces have colours, so the set-up is true of any cube that has the stage finished. */
  private showSetUp(task: Task): void {
    const { topic, scheme, phase, scramble = [], setUpDone } = task;
    const moves = phase === 'setting-up' ? scramble : [];
    this.task.value = task;
    this.demo.isReal.value = this.solver.value.isReal.value && topic.kind === 'unit';
    if (!this.watching.value)
      this.demo.show({ cube: SOLVED, scheme, moves, goal: goalFor(topic) }, setUpDone);
  }

  private finish(): void {
    if (this.task.value?.phase !== 'solving') return;
    const { isReal, isSmart, smart } = this.solver.value;
    const isUnseen = isReal.value && !isSmart.value && this.task.value.topic.kind === 'unit';
    if (isUnseen) this.enterPhase('asking');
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
    const setUpDone = task.phase === 'setting-up' ? this.demo.done.value : undefined;
    const solver =
      task.topic.kind === 'step' ? { attempt: this.attempt.save() } : { tutor: this.tutor.part.save() };
    return { task: saveTask({ ...task, setUpDone }), ...solver };
  }
}

function summaryOf({ task, tutor, attempt }: SavedExercise): Summary | undefined {
  const { topic, cube, scheme } = task;
  const title: Phrase = (language) =>
    topic.kind === 'unit'
      ? TUTOR_TEXT[language].practiceOf(COURSE_TEXT[language].units[topic.unit][0])
      : LEARN_TEXT[language].ways[topic.kind][0];
  const follower = attempt ?? tutor;
  const stickers = (follower && unsolvedStickers(follower)) ?? colours(cube, schemeOf(scheme) ?? SCHEMES.wca);
  return isOpen(task) ? { title, stickers } : undefined;
}
