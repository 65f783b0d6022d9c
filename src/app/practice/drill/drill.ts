import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { type Cube, SOLVED } from '../../../cube/cube.ts';
import { byGoal, isInGoal } from '../../../cube/goal.ts';
import type { Case } from '../../../methods/cases.ts';
import { DRILL_SETS } from '../../../methods/sets/all.ts';
import { answerTo, outcomeOf, setupOf } from '../../../practice/drill-case.ts';
import type { Try } from '../../../practice/pickers.ts';
import { DNF } from '../../../practice/solve.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import type { Needs } from '../../context.ts';
import type { Change } from '../../game/change.ts';
import { CaseBrowser } from '../../learn/case-browser.ts';
import type { Course } from '../../learn/course.ts';
import { Schedule } from '../../memory/schedule.ts';
import { type Stop, together } from '../../ports.ts';
import { inColoursOf } from '../../smart/smart-cube.ts';
import { SolverSearch } from '../../solver/search.ts';
import type { Overlay } from '../../view.ts';
import type { PracticeChoices } from '../choices.ts';
import type { RealResult, Target, TimingNeeds } from '../smart-timing.ts';
import type { SolveStore } from '../solve-store.ts';
import type { TimingRules } from '../stackmat.ts';
import { TimedActivity } from '../timed-activity.ts';
import { DrillCases } from './cases.ts';
import { type Question, questionForRealCube } from './question.ts';
import { DrillResults } from './results.ts';

/** Some algorithms pass through two finished layers, so a wrong result counts only after this long with no turn. */
const PAUSE_MS = 2000;

/** Asks one case after another, on screen or as a scramble for a real cube, and judges each try. */
export class Drill extends TimedActivity {
  readonly asked = signal<Question | undefined>();
  readonly results: DrillResults;
  readonly search: SolverSearch;
  /** Which cases the grid offers. */
  readonly browser: CaseBrowser;
  readonly cases: DrillCases;
  readonly shownAnswer = computed(() => {
    const asked = this.asked.value;
    return asked?.isNew ? answerTo(asked.cube, asked.wanted, this.course.record.own) : undefined;
  });
  /** As in the thumbnails, only what matters to the case's goal has its colours. */
  readonly overlay = computed((): Overlay | undefined => {
    const { to } = (this.asked.value ?? this.results.verdict.value)?.wanted ?? {};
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
    this.cases = new DrillCases(choices, this.schedule, course);
    this.results = new DrillResults(store, this.schedule, course);
    this.browser = new CaseBrowser(course);
    this.browser.show(this.cases.all.value.at(0)?.set ?? DRILL_SETS[0]);
  }

  override enter(): Stop {
    return together(
      effect(() => this.keepScrambleReady()),
      effect(() => this.forgetDeletedCase()),
      super.enter(),
    );
  }

  borrow(ids: readonly string[] | undefined): void {
    batch(() => {
      if (this.cases.isDaily.value) this.clear();
      this.cases.isDaily.value = false;
      this.cases.borrowed.value = ids;
    });
  }

  borrowDaily(): void {
    batch(() => {
      this.clear();
      this.cases.borrowed.value = undefined;
      this.cases.isDaily.value = true;
      this.schedule.checkDay();
    });
  }

  /** A new case that is on show gives way to one of the other set. */
  learn(set: string): void {
    const isIdle = !this.asked.value || this.asked.value.isNew;
    this.schedule.learn(set);
    if (isIdle) this.next();
  }

  /** Takes a case out of the schedule. A question on another case stays. */
  drop(id: string): void {
    const isAsked = this.asked.value?.wanted.id === id;
    batch(() => {
      this.schedule.drop(id);
      if (isAsked) this.clear();
    });
  }

  next(): void {
    const wanted = this.cases.pick(this.store.records.value, this.needs.random);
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
    this.results.revise(right);
    this.next();
  }

  /** Forgets the question and the last verdict. */
  clear(): void {
    this.stopWaiting?.();
    this.search.stop();
    this.asked.value = undefined;
    this.results.hide();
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
    this.results.hide();
  }

  protected finishReal({ ms, penalty, abandoned, moves }: RealResult): void {
    this.stopWaiting?.();
    // A clock that was left running says nothing about the case.
    if (abandoned) return;
    this.judge({ right: penalty !== DNF, ms: Math.max(1, ms), timedBy: moves ? 'smart-cube' : 'hand' });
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
    const isStillChosen = this.cases.ids.value.includes(this.asked.peek()?.wanted.id ?? '');
    const hasRecords = this.store.isLoaded.value || this.store.fault.value !== undefined;
    if (this.isReal.value && !isStillChosen && hasRecords) untracked(() => this.next());
  }

  /** Another tab may delete a person's own set. */
  private forgetDeletedCase(): void {
    const asked = this.asked.value;
    if (asked && !this.course.findCase(asked.wanted.id)) untracked(() => this.clear());
  }

  private findScramble(wanted: Case): void {
    const smart = this.needs.smartCube.cube.peek();
    const held = smart && inColoursOf(smart, this.course.scheme.peek(), SOLVED);
    const setting = { random: this.needs.random, own: this.course.record.own, held };
    this.search.run(
      (worker) => questionForRealCube(wanted, { ...setting, worker }),
      (question) => this.ask(question),
    );
  }

  private ask(question: Question): void {
    this.asked.value = { ...question, isNew: this.cases.isNew(question.wanted) };
  }

  private show(wanted: Case): void {
    batch(() => {
      this.screenCube.open(newTimeline({ setup: setupOf(wanted, this.needs.random) }));
      this.ask({ wanted, cube: byGoal(wanted.to, this.screenCube.moment.value.cube) });
    });
    this.attempt = { since: this.needs.time.now(), hasBegun: false, isTyped: false };
  }

  /** After a miss the cube goes back to the case, which is where the answer starts. */
  private judgeOnScreen(right: boolean, at: number): void {
    if (!this.asked.value) return;
    const ms = right && this.attempt.isTyped ? 0 : Math.max(1, at - this.attempt.since);
    this.judge({ right, ms, timedBy: 'screen' });
    if (!right) this.screenCube.take({ type: 'seek', index: 0 });
  }

  private judge(outcome: Omit<Try, 'id'>): void {
    const asked = this.asked.value;
    this.asked.value = undefined;
    if (asked) this.results.add(asked, outcome, this.cases.isDaily.value);
  }
}
