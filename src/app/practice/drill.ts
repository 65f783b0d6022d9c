import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { apply, type Cube, SOLVED } from '../../cube/cube.ts';
import { FACES } from '../../cube/geometry.ts';
import { isInGoal, isMet } from '../../cube/goal.ts';
import { invert, type Move, shortest } from '../../cube/move.ts';
import { byCentres } from '../../cube/orientation.ts';
import { type Case, isDrillable, onlyOrients } from '../../methods/cases.ts';
import type { GoalName } from '../../methods/named-goals.ts';
import { DRILL_SETS } from '../../methods/sets/all.ts';
import {
  answerTo,
  cubeShowing,
  disguisedScramble,
  isLikeAlgorithm,
  outcomeOf,
  setupOf,
} from '../../practice/drill-case.ts';
import { type CaseRecord, PICKERS, recordAfter, type Try } from '../../practice/pickers.ts';
import { DNF, type Timing } from '../../practice/solve.ts';
import { pick } from '../../solve/random.ts';
import { movesIn } from '../../solve/solver.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import { CaseBrowser } from '../learn/case-browser.ts';
import type { Course } from '../learn/course.ts';
import { type SolverWorker, type Stop, together } from '../ports.ts';
import { inColoursOf } from '../smart/smart-cube.ts';
import { SolverSearch } from '../solver/search.ts';
import type { Overlay } from '../view.ts';
import type { PracticeChoices } from './choices.ts';
import type { SolveStore } from './solve-store.ts';
import type { Target } from './smart-timing.ts';
import type { TimingRules } from './stackmat.ts';
import { TimedActivity, type TimingNeeds } from './timed-activity.ts';
import { Schedule } from '../memory/schedule.ts';
import { recallOf, type Recall } from '../../practice/memory/grading.ts';
import type { Card } from '../../practice/memory/record.ts';

interface Question {
  readonly wanted: Case;
  /** With its last layer on top and its centres at home. */
  readonly cube: Cube;
  /** It sets the case up on a real cube. */
  readonly scramble?: readonly Move[];
}

/** `before` and `card` are the case's record and card without this try. */
type Verdict = Question & {
  readonly result: Try;
  readonly before?: CaseRecord;
  readonly card?: Card;
  /** The algorithm was in view. */
  readonly wasShown: boolean;
};

/** Some algorithms pass through two finished layers, so a wrong result is one that is then left alone. */
const PAUSE_MS = 2000;
const SET_UPS_TO_CHOOSE_FROM = 12;

/** Asks one case after another, on screen or as a scramble for a real cube, and keeps the results. */
export class Drill extends TimedActivity {
  readonly asked = signal<Question | undefined>();
  readonly verdict = signal<Verdict | undefined>();
  readonly search: SolverSearch;
  /** Which cases the grid offers. */
  readonly browser: CaseBrowser;
  /** The ids that a shortcut asked for. They are drilled in place of the person's own, which stay as they are. */
  readonly borrowed = signal<readonly string[] | undefined>();
  /** The day's cases are borrowed, and asked in the schedule's order until none is left. */
  readonly isDaily = signal(false);
  readonly chosen = computed(() =>
    (this.isDaily.value
      ? this.schedule.left.value
      : (this.borrowed.value ?? this.choices.value.cases)
    ).filter((id) => {
      const found = this.course.findCase(id);
      return found && isDrillable(found);
    }),
  );
  readonly answer = computed(() => {
    const verdict = this.verdict.value;
    return verdict && answerTo(verdict.cube, verdict.wanted, this.course.record.own);
  });
  /** A new case comes with its algorithm. */
  readonly shownAnswer = computed(() => {
    const asked = this.isDaily.value ? this.asked.value : undefined;
    const isNew = asked && this.schedule.daily.value.fresh.includes(asked.wanted.id);
    return isNew ? answerTo(asked.cube, asked.wanted, this.course.record.own) : undefined;
  });
  /** As in the thumbnails, only what matters to the case's goal has its colours. */
  readonly overlay = computed((): Overlay | undefined => {
    const { to } = (this.asked.value ?? this.verdict.value)?.wanted ?? {};
    return this.game && { emphasis: (_, sticker) => ({ dim: to !== undefined && !isInGoal(to, sticker) }) };
  });
  /** The try on screen so far. */
  private attempt = { since: 0, hasBegun: false, isTyped: false };
  private readonly schedule: Schedule;
  private wasAskedOfRealCube = false;
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly needs: TimingNeeds & Needs<'random' | 'newWorker' | 'shared'>,
    private readonly choices: { readonly value: PracticeChoices },
    private readonly store: SolveStore,
    private readonly course: Course,
  ) {
    super(needs, () => ({ ...choices.value, mode: choices.value.drillMode }), {
      usualScheme: () => course.scheme.value.join(''),
    });
    this.search = new SolverSearch(needs);
    this.schedule = needs.shared(Schedule);
    this.browser = new CaseBrowser(course);
    this.browser.show(course.findCase(this.chosen.value.at(0) ?? '')?.set ?? DRILL_SETS[0]);
  }

  override enter(): Stop {
    return together(
      effect(() => this.keepScrambleReady()),
      super.enter(),
    );
  }

  borrow(ids: readonly string[] | undefined): void {
    batch(() => {
      if (this.isDaily.value) this.clear();
      this.isDaily.value = false;
      this.borrowed.value = ids;
    });
  }

  borrowDaily(): void {
    batch(() => {
      this.clear();
      this.borrowed.value = undefined;
      this.isDaily.value = true;
      this.schedule.checkDay();
    });
  }

  /** A new case that is on show gives way to one of the other set. */
  learn(set: string): void {
    const isIdle = !this.asked.value || this.shownAnswer.value !== undefined;
    this.schedule.learn(set);
    if (isIdle) this.next();
  }

  next(): void {
    const wanted = this.pick();
    this.search.stop();
    this.asked.value = undefined;
    this.wasAskedOfRealCube = this.isReal.value;
    if (wanted && this.isReal.value) this.findScramble(wanted);
    else if (wanted) this.show(wanted);
  }

  giveUp(): void {
    if (this.smart.isInUse.value) this.smart.stop(DNF);
    else this.judgeOnScreen(false, this.needs.time.now());
  }

  /** Only its owner knows how a real cube came out. The next case is drawn again, since a miss changes its chances. */
  revise(right: boolean): void {
    const verdict = this.verdict.value;
    if (verdict) this.record({ ...verdict, result: { ...verdict.result, right } });
    this.next();
  }

  /** Forgets the question and the last verdict. */
  clear(): void {
    this.stopWaiting?.();
    this.search.stop();
    this.asked.value = undefined;
    this.verdict.value = undefined;
  }

  /** The time of a case that is left on screen would run on, so it is dropped. */
  protected override leave(): void {
    super.leave();
    this.stopWaiting?.();
    if (!this.isReal.peek()) this.asked.value = undefined;
  }

  protected rules(): TimingRules {
    return { holdMs: this.choices.value.holdMs, inspection: false, phases: 1 };
  }

  protected hasScramble(): boolean {
    return this.asked.value !== undefined;
  }

  protected begin(): void {
    this.attempt.hasBegun = false;
    this.verdict.value = undefined;
  }

  protected finishReal({ ms, penalty, abandoned }: Timing): void {
    this.stopWaiting?.();
    // A clock that was left running says nothing about the case.
    if (abandoned) return;
    this.judge(penalty !== DNF, Math.max(1, ms));
    this.next();
  }

  protected target(): Target | undefined {
    const asked = this.asked.value;
    return (
      asked?.scramble && { cube: asked.cube, scramble: asked.scramble, scheme: this.course.scheme.value }
    );
  }

  protected followSmart(cube: Cube): void {
    this.watch(cube, (right) => this.smart.stop(right ? undefined : DNF));
  }

  protected changeScramble(way: 'next' | 'back'): void {
    if (way === 'next') this.next();
  }

  protected nextOnScreen(): void {
    if (!this.asked.value) this.next();
  }

  protected follow(change: Change): void {
    this.stopWaiting?.();
    if (change.type === 'opened') this.clear();
    if (change.type !== 'turned' || !this.asked.value) return;
    this.attempt.isTyped ||= change.source === 'line';
    this.attempt.hasBegun ||= change.moves.length > 3;
    this.watch(this.screenCube.moment.value.cube, (right) => this.judgeOnScreen(right, change.at));
  }

  private watch(cube: Cube, onResult: (right: boolean) => void): void {
    const outcome = this.asked.value && outcomeOf(this.asked.value.wanted, cube);
    this.stopWaiting?.();
    this.attempt.hasBegun ||= outcome === 'scrambled';
    if (outcome === 'solved') onResult(true);
    else if (outcome === 'unsolved' && this.attempt.hasBegun)
      this.stopWaiting = this.needs.time.later(() => onResult(false), PAUSE_MS);
  }

  /** A scramble stays for as long as its case is chosen, since the cube may have it already. */
  private keepScrambleReady(): void {
    if (this.isReal.value !== this.wasAskedOfRealCube) untracked(() => this.clear());
    const isStillChosen = this.chosen.value.includes(this.asked.peek()?.wanted.id ?? '');
    const hasRecords = this.store.isLoaded.value || this.store.fault.value !== undefined;
    if (this.isReal.value && !isStillChosen && hasRecords) untracked(() => this.next());
  }

  private pick(): Case | undefined {
    const ids = this.chosen.value;
    const picker = this.isDaily.value ? () => ids[0] : PICKERS[this.choices.value.picker];
    return ids.length > 0
      ? this.course.findCase(picker(ids, this.store.records.value, this.needs.random))
      : undefined;
  }

  private findScramble(wanted: Case): void {
    const { random } = this.needs;
    const cube = cubeShowing(wanted, random);
    const find = async (worker: SolverWorker): Promise<Question> =>
      (await this.shortSetUp(worker, { wanted, cube })) ?? {
        wanted,
        cube,
        scramble: await disguisedScramble(cube, random, (each) => solveWith(worker, each)),
      };
    this.search.run(find, (question) => {
      this.asked.value = question;
    });
  }

  /** A smart cube is known, so a case that only orients may lie over whatever its last layer has. */
  private async shortSetUp(worker: SolverWorker, { wanted, cube }: Question): Promise<Question | undefined> {
    const smart = this.needs.smartCube.cube.peek();
    const held = smart && inColoursOf(smart, this.course.scheme.peek(), SOLVED);
    if (!held || wanted.aim || !onlyOrients(wanted) || !isMet(wanted.to, held)) return undefined;
    const request = {
      cube,
      goal: wanted.set as GoalName,
      layers: FACES.join(''),
      count: SET_UPS_TO_CHOOSE_FROM,
    };
    const answer = await worker.find(request, () => undefined);
    const { algorithm } = answerTo(cube, wanted, this.course.record.own);
    const others = answer.ok
      ? answer.value.solutions.filter(({ moves }) => !isLikeAlgorithm(moves, algorithm))
      : [];
    if (others.length === 0) return undefined;
    const scramble = invert(pick(others, this.needs.random).moves).map(shortest);
    return { wanted, cube: apply(held, scramble), scramble };
  }

  private show(wanted: Case): void {
    batch(() => {
      this.screenCube.open(newTimeline({ setup: setupOf(wanted, this.needs.random) }));
      this.asked.value = { wanted, cube: byCentres(this.screenCube.moment.value.cube) };
    });
    this.attempt = { since: this.needs.time.now(), hasBegun: false, isTyped: false };
  }

  /** After a miss the cube goes back to the case, which is where the answer starts. */
  private judgeOnScreen(right: boolean, at: number): void {
    if (!this.asked.value) return;
    this.judge(right, right && this.attempt.isTyped ? 0 : Math.max(1, at - this.attempt.since));
    if (!right) this.screenCube.take({ type: 'seek', index: 0 });
  }

  private judge(right: boolean, ms: number): void {
    const asked = this.asked.value;
    if (!asked) return;
    const { id } = asked.wanted;
    const earlier = { before: this.store.records.value.get(id), card: this.schedule.cardOf(id) };
    const wasShown = this.shownAnswer.value !== undefined;
    this.asked.value = undefined;
    this.record({ ...asked, ...earlier, wasShown, result: { id, right, ms } });
  }

  private record(verdict: Verdict): void {
    this.verdict.value = verdict;
    const { result, before, card, wasShown } = verdict;
    const recall: Recall = wasShown ? 'shown' : recallOf(result, this.store.records.value);
    this.schedule.grade(result.id, { recall, isDaily: this.isDaily.value }, card);
    if (!wasShown) this.store.recordDrill(recordAfter(before, result));
  }
}

async function solveWith(worker: SolverWorker, cube: Cube): Promise<Move[]> {
  const solved = await worker.solve({ cube }, { method: 'two-phase' });
  if (!solved.ok) throw new RangeError(solved.error.code);
  return movesIn(solved.value);
}
