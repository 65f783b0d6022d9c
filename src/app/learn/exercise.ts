import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import { apply, SOLVED } from '../../cube/cube.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { invert, type Move, shortest, simplify } from '../../cube/move.ts';
import { colours, schemeOf, SCHEMES } from '../../cube/scheme.ts';
import { LEARNT } from '../../learn/course/record.ts';
import { Position } from '../../learn/position.ts';
import { cheapestPairs } from '../../learn/solvers/pairs.ts';
import { shortestWays } from '../../methods/named-goals.ts';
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
import {
  cubeFor,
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

const MOST_CROSSES_SHOWN = 4;

/** With no tutor, the task begins again. */
const SAVED_EXERCISE = v.object({ task: SAVED_TASK, tutor: v.optional(SAVED_TUTOR) });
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
    return phase === 'holding' || phase === 'setting-up' || this.watching.value ? this.demo : this.tutor;
  });
  readonly mainAction = computed(
    () => this.task.value && this.mainActions[this.task.value.phase](this.task.value),
  );
  readonly wasHelped = computed(() => this.tutor.hints.asked.value !== undefined);
  readonly movesMade = computed(() => {
    const { recording, cursor } = this.tutor.game.timeline.value;
    return simplify(movesBetween(recording, 0, cursor));
  });
  /** For a trainer: the shortest crosses, or the pair's algorithm. */
  readonly best = computed((): (readonly Move[])[] => {
    const { topic, cube = SOLVED } = this.task.value ?? {};
    if (topic?.kind === 'cross') return shortestWays('cross', cube).slice(0, MOST_CROSSES_SHOWN);
    return [movesIn({ steps: cheapestPairs(new Position(cube), { own: this.course.record.own }) })];
  });
  /** How a trainer's solution compares. Only one that was found with no hint is praised. */
  readonly verdict = computed(() => {
    if (halfTurns(this.movesMade.value) > halfTurns(this.best.value[0])) return 'longer';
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
      if (this.tutor.told.value === ALL_HINTS) return 'steps';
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
      task.phase === 'solving' && this.movesMade.peek().length === 0 && !this.tutor.smart.isWanted.peek();
    if (isUntouched || task.phase === 'holding' || task.phase === 'setting-up')
      untracked(() => this.setUpSmartCube(task));
  }

  /** A cube of the same topic and colours that is not finished can go on. */
  canGoOnWith(topic: Topic, task = this.task.value): boolean {
    const wanted = JSON.stringify([v.parse(TOPIC, topic), this.course.scheme.value.join('')]);
    return (
      task !== undefined &&
      isOpen(task) &&
      JSON.stringify([v.parse(TOPIC, task.topic), task.scheme]) === wanted
    );
  }

  /** A cube that is passed over for another of its kind, untouched, is not worth keeping. */
  begin(topic: Topic): void {
    const isTouched = this.movesMade.value.length > 0 || this.tutor.isReal.value;
    if (isTouched || !this.canGoOnWith(topic)) this.beforeReplacing();
    this.start({ topic, cube: cubeFor(topic, this.needs.random), scheme: this.course.scheme.value.join('') });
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

  private start({ topic, cube, scheme }: Pick<Task, 'topic' | 'cube' | 'scheme'>): void {
    const settings = settingsFor(topic);
    const level = topic.kind === 'unit' ? (this.course.levelOf(topic.unit) ?? 0) : ALL_HINTS;
    batch(() => {
      this.task.value = { topic, cube, scheme, phase: settings.isReal ? 'holding' : 'solving' };
      this.tutor.game.restore(newHistory());
      this.tutor.begin(settings, newTimeline({ origin: cube, scheme }), Math.max(0, ALL_HINTS - level));
      this.prepare();
    });
  }

  private setUpSmartCube({ cube, scheme }: Task): void {
    batch(() => {
      this.enterPhase('setting-up');
      this.tutor.isReal.value = true;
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
    this.demo.isReal.value = this.tutor.isReal.value;
    if (!this.watching.value)
      this.demo.show({ cube: SOLVED, scheme, moves, goal: goalFor(topic) }, setUpDone);
  }

  private finish(): void {
    if (this.task.value?.phase !== 'solving') return;
    if (this.tutor.isReal.value && !this.tutor.isSmart.value) this.enterPhase('asking');
    else this.succeed();
    // The result stays as it is, whatever is turned afterwards.
    this.tutor.smart.isWanted.value = false;
  }

  /** A cube that needed no more hints than came by themselves earns a level. */
  private succeed(): void {
    const topic = this.task.value?.topic;
    const level = ALL_HINTS - this.tutor.hints.free.value;
    this.enterPhase('done');
    if (topic?.kind === 'unit' && !this.wasHelped.value) this.course.reach(topic.unit, level + 1);
  }

  private restore({ task, tutor }: SavedExercise): void {
    const wasSettingUpSmart = task.phase === 'setting-up' && !settingsFor(task.topic).isReal;
    if (!tutor || wasSettingUpSmart) return this.start(task);
    this.task.value = task;
    this.tutor.part.open(tutor);
    this.prepare();
  }

  private save(task: Task): object {
    const setUpDone = task.phase === 'setting-up' ? this.demo.done.value : undefined;
    return { task: saveTask({ ...task, setUpDone }), tutor: this.tutor.part.save() };
  }
}

function summaryOf({ task, tutor }: SavedExercise): Summary | undefined {
  const { topic, cube, scheme } = task;
  const title: Phrase = (language) =>
    topic.kind === 'unit'
      ? TUTOR_TEXT[language].practiceOf(COURSE_TEXT[language].units[topic.unit][0])
      : LEARN_TEXT[language].ways[topic.kind][0];
  const stickers = (tutor && unsolvedStickers(tutor)) ?? colours(cube, schemeOf(scheme) ?? SCHEMES.wca);
  return isOpen(task) ? { title, stickers } : undefined;
}
