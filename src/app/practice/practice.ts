import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Case } from '../../methods/cases.ts';
import type { Replay } from '../../practice/replay.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { scrambleOf, startAtCursor } from '../../timeline/timeline.ts';
import { type Activity, type Handover, NO_CUBE, type Screen } from '../activity.ts';
import type { Context } from '../context.ts';
import { Course } from '../learn/course.ts';
import { Choices } from '../settings/choices.ts';
import { type PracticeChoices, STORED_CHOICES, VIEWS } from './choices.ts';
import { Questions } from './drill/questions.ts';
import { RealDrill } from './drill/real-drill.ts';
import { ScreenDrill } from './drill/screen-drill.ts';
import { exportFile, type ExportKind } from './exports.ts';
import { Importer } from './importer.ts';
import { Logbook } from './logbook.ts';
import { Replaying } from './replay.ts';
import { Sessions } from './sessions.ts';
import { RealTimer, type TimerOwner } from './timer/real-timer.ts';
import { ScreenTimer } from './timer/screen-timer.ts';

/** The Practice screen's choices, and the timers, drills and sessions that follow them. */
export class PracticeScreen implements Screen {
  readonly choices: Choices<PracticeChoices>;
  readonly course: Course;
  readonly logbook: Logbook;
  readonly sessions: Sessions;
  readonly importer: Importer;
  readonly timers: { real: RealTimer; screen: ScreenTimer };
  readonly questions: Questions;
  readonly drills: { real: RealDrill; screen: ScreenDrill };
  readonly replay: Replaying;
  readonly replaying = signal(false);
  readonly activity = computed((): Activity => {
    const { view, mode, drillMode } = this.choices.value;
    const activities = { timer: this.timers[mode], history: NO_CUBE, drills: this.drills[drillMode] };
    return this.replaying.value ? this.replay : activities[view];
  });

  readonly page = computed(() => {
    const { view } = this.choices.value;
    if (this.replaying.value) return 'replay';
    return view === 'timer' ? '' : view;
  });

  constructor(private readonly needs: Context) {
    this.choices = loadChoices(needs);
    this.course = needs.shared(Course);
    this.logbook = new Logbook(needs);
    this.sessions = new Sessions(needs, this.logbook, this.choices);
    this.importer = new Importer(needs, this.logbook, this.sessions, this.course);
    const owner = this.timerOwner();
    this.timers = { real: new RealTimer(needs, owner), screen: new ScreenTimer(needs, owner) };
    this.questions = new Questions(needs, this.choices, this.logbook, this.course);
    this.drills = {
      real: new RealDrill(needs, this.questions, () => this.choices.value.holdMs),
      screen: new ScreenDrill(needs, this.questions),
    };
    this.replay = new Replaying(needs);
    needs.guardLeaving(
      () => this.wouldLoseWork,
      () => this.timers[this.choices.value.mode].giveUp(),
    );
  }

  get isRunning(): boolean {
    return Object.values(this.timers).some(({ phase }) => phase.value.name === 'running');
  }

  private get wouldLoseWork(): boolean {
    const hasUnsaved = this.logbook.outbox.value.solves.length > 0;
    return this.isRunning || hasUnsaved || this.importer.progress.value?.task === 'adding';
  }

  /** A replay is not saved, so there is one to go forward to only until the page is closed. */
  openPage(page: string): void {
    if (page === 'replay' && this.replay.hasSolve) this.replaying.value = true;
    else if (page !== this.page.value) this.choose({ view: VIEWS.find((view) => view === page) ?? 'timer' });
  }

  receive({ timeline, mode, cases }: Handover): void {
    if (cases) this.choose({ view: 'drills', cases: [...cases] });
    if (cases) this.drills[this.choices.value.drillMode].next();
    if (!timeline && !mode) return;
    this.choose({ view: 'timer', mode: mode ?? this.choices.value.mode });
    const scramble = timeline && scrambleOf(startAtCursor(timeline));
    if (timeline) this.timers.real.giveUp();
    if (timeline) this.timers.screen.game.open(timeline);
    if (scramble?.length) this.timers.real.scrambles.use([scramble]);
  }

  choose(changes: Partial<PracticeChoices>): void {
    const { mode, drillMode } = this.choices.value;
    batch(() => {
      if (changes.mode && changes.mode !== mode) this.timers[mode].giveUp();
      if (changes.drillMode && changes.drillMode !== drillMode) this.questions.clear();
      if (changes.view) this.replaying.value = false;
      this.choices.change(changes);
    });
  }

  addCases(ids: readonly string[]): void {
    this.choose({ cases: [...new Set([...this.choices.value.cases, ...ids])] });
  }

  toggleCase(id: string): void {
    const { cases } = this.choices.value;
    this.choose({ cases: cases.includes(id) ? cases.filter((other) => other !== id) : [...cases, id] });
  }

  drillCase(each: Case): void {
    this.addCases([each.id]);
    this.choose({ view: 'drills' });
    this.drills[this.choices.value.drillMode].next(each);
  }

  /** From the start, or waiting after so many moves. */
  watch(replay: Replay, after?: number): void {
    this.replaying.value = true;
    this.replay.watch(replay, after);
  }

  exportAs(kind: ExportKind): ReturnType<typeof exportFile> {
    return exportFile(kind, this, this.needs);
  }

  private timerOwner(): TimerOwner {
    return {
      rules: () => this.choices.value,
      onBegin: () => this.sessions.begin(),
      record: (solve) => this.sessions.record(solve),
    };
  }
}

function loadChoices({ stored, preferences }: Context): Choices<PracticeChoices> {
  const read = (data: unknown): PracticeChoices => v.parse(STORED_CHOICES, data);
  const session = PRACTICE_TEXT[preferences.language.value].firstSession;
  const choices = new Choices(stored('cubist.practice', read), read({ version: 1, session }));
  // The first session's name is kept, or a change of language would seem to empty it.
  choices.change({ session: choices.value.session });
  return choices;
}
