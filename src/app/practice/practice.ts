import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { reconstructionOf } from '../../practice/review/reconstruction.ts';
import type { StoredSolve } from '../../practice/log/log.ts';
import type { History } from '../../timeline/history.ts';
import { readHistory } from '../../timeline/saved.ts';
import { scrambleOf, startAtCursor } from '../../timeline/timeline.ts';
import { type Activity, type Handover, NO_CUBE, type Screen } from '../activity.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game/game.ts';
import { Course } from '../learn/course.ts';
import type { Choices } from '../storage/choices.ts';
import type { WorkPart, Upgrade } from '../storage/work-part.ts';
import { SavedWork } from '../storage/saved-work.ts';
import type { WorkFormat } from '../storage/work-store.ts';
import { Analyses } from './analyses.ts';
import { loadChoices, type PracticeChoices, VIEWS } from './choices.ts';
import { Coach } from './coach.ts';
import { Drill } from './drill/drill.ts';
import { exportFiles, type ExportKind } from './exports.ts';
import { Importer } from './importer.ts';
import { SolveStore } from './solve-store.ts';
import { ReviewPages } from './review/pages.ts';
import { Retry } from './review/retry.ts';
import { Review } from './review/review.ts';
import { ScrambleList, STORED_SCRAMBLES } from './scramble-list.ts';
import { Sessions } from './sessions.ts';
import { Timer } from './timer.ts';
import { RecognitionDrill } from '../memory/recognition-drill.ts';
import { Schedule } from '../memory/schedule.ts';
import { recallsIn } from '../../practice/memory/in-solves.ts';

type PartName = 'scrambles' | 'cube' | 'review' | 'retry';

const MANY_NEW_SOLVES = 100;

/** The Practice screen's choices, and the timers, drills and sessions that follow them. */
export class PracticeScreen implements Screen {
  readonly choices: Choices<PracticeChoices>;
  readonly course: Course;
  readonly store: SolveStore;
  readonly sessions: Sessions;
  readonly analyses: Analyses;
  readonly coach = new Coach(this);
  readonly importer: Importer;
  readonly timer: Timer;
  readonly drill: Drill;
  readonly recognition: RecognitionDrill;
  readonly isRecognising = signal(false);
  readonly saved: SavedWork<PartName>;
  readonly reviews: ReviewPages;
  readonly activity = computed((): Activity => {
    const activities = {
      timer: this.timer,
      history: NO_CUBE,
      drills: this.isRecognising.value ? NO_CUBE : this.drill,
    };
    return this.reviews.activity.value ?? activities[this.choices.value.view];
  });

  readonly page = computed(() => {
    const { view } = this.choices.value;
    const cases = this.drill.cases.isDaily.value ? 'today' : 'drills';
    const pages = { timer: '', history: 'history', drills: this.isRecognising.value ? 'recognise' : cases };
    return this.reviews.page.value ?? pages[view];
  });

  readonly isBackupDue = computed(() => {
    const { backedUpAt = 0 } = this.choices.value;
    const solves = this.store.log.value.sessions.flatMap((session) => session.solves);
    return solves.filter(({ at }) => at > backedUpAt).length >= MANY_NEW_SOLVES;
  });

  constructor(private readonly needs: Context) {
    this.choices = loadChoices(needs);
    this.course = needs.shared(Course);
    this.store = new SolveStore(needs);
    this.sessions = new Sessions(needs, this.store, this.choices);
    this.analyses = new Analyses(needs, this.sessions.counted, this.choices);
    this.importer = new Importer(needs, this.store, this.sessions, this.course);
    const scrambles = new ScrambleList(needs, () => this.saved.setAside('scrambles'));
    this.timer = new Timer(needs, this.choices, this.sessions, scrambles);
    this.drill = new Drill(needs, this.choices, this.store, this.course);
    this.recognition = new RecognitionDrill(needs, this.choices, this.course);
    const review = new Review(needs, this.choices, this.course);
    this.reviews = new ReviewPages(review, new Retry(needs), this.store, () => this.saved.setAside('review'));
    this.saved = new SavedWork(needs, this.workFormat());
    this.updateSchedule();
    needs.guardLeaving(
      () => this.wouldLoseWork,
      () => this.timer.giveUp(),
    );
  }

  get schedule(): Schedule {
    return this.needs.shared(Schedule);
  }

  /** Only a solve that was just timed is graded, so an import of old ones changes nothing. */
  private updateSchedule(): void {
    const { store, schedule, sessions } = this;
    effect(() => {
      if (store.isLoaded.value) schedule.carryOver(store.records.value);
    });
    sessions.onRecorded = (solve) => {
      for (const { id, recall } of recallsIn(solve, this.choices.value.method))
        schedule.grade(id, { recall, isDaily: false }, schedule.cardOf(id));
    };
  }

  private get wouldLoseWork(): boolean {
    const hasUnsaved = this.store.outbox.value.solves.length > 0;
    return (
      this.timer.phase.value.name === 'running' ||
      hasUnsaved ||
      this.importer.progress.value?.task === 'adding'
    );
  }

  openPage(page: string): void {
    if (this.reviews.openPage(page) || page === this.page.value) return;
    batch(() => {
      const isDrill = page === 'today' || page === 'recognise';
      if (this.drill.cases.isDaily.value) this.drill.borrow(undefined);
      this.choose({ view: isDrill ? 'drills' : (VIEWS.find((view) => view === page) ?? 'timer') });
      this.isRecognising.value = page === 'recognise';
      if (page === 'recognise') this.recognition.next();
      if (page === 'today') this.drill.borrowDaily();
    });
  }

  receive({ page, timeline, mode, cases }: Handover): void {
    if (page === 'review' && timeline) return this.reviews.open(reconstructionOf(timeline.recording));
    if (cases) this.drillOnly(cases);
    if (timeline || mode) this.choose({ view: 'timer', mode: mode ?? this.choices.value.mode });
    if (!timeline) return;
    const scramble = scrambleOf(startAtCursor(timeline));
    this.timer.giveUp();
    this.timer.screenCube.open(timeline);
    if (scramble?.length) this.timer.scrambles.use([scramble]);
  }

  choose(changes: Partial<PracticeChoices>): void {
    const { mode, drillMode } = this.choices.value;
    batch(() => {
      if (changes.mode && changes.mode !== mode) this.timer.giveUp();
      if (changes.drillMode && changes.drillMode !== drillMode) this.drill.clear();
      if (changes.cases) this.drill.borrow(undefined);
      if (changes.view) this.reviews.show(undefined);
      if (changes.view) this.isRecognising.value = false;
      this.choices.change(changes);
    });
  }

  /** The Drills tab opens the person's own cases, and not a shortcut's or the day's. */
  showView(view: PracticeChoices['view']): void {
    batch(() => {
      if (view !== this.choices.value.view || this.drill.cases.isDaily.value) this.drill.borrow(undefined);
      this.choose({ view });
    });
  }

  hasChosen(ids: readonly string[]): boolean {
    const chosen = new Set(this.choices.value.cases);
    return ids.every((id) => chosen.has(id));
  }

  /** Adds them all, or takes them away if they are all chosen. */
  toggleCases(ids: readonly string[]): void {
    const others = this.choices.value.cases.filter((id) => !ids.includes(id));
    this.choose({ cases: this.hasChosen(ids) ? others : [...others, ...ids] });
  }

  /** A shortcut to some cases. The person's own choice is left as it is. */
  drillOnly(ids: readonly string[]): void {
    batch(() => {
      this.drill.clear();
      this.drill.borrow(ids);
      this.choose({ view: 'drills' });
      this.drill.next();
    });
  }

  /** Opens a solve's review, at the step that has this place in its list. */
  review(solve: StoredSolve, step?: number): void {
    this.reviews.openSolve(solve, step);
  }

  async exportAs(kind: ExportKind): ReturnType<typeof exportFiles> {
    const files = await exportFiles(kind, this, this.needs);
    if (files && kind === 'backup') this.choices.change({ backedUpAt: this.needs.time.date() });
    return files;
  }

  private workFormat(): WorkFormat<PartName> {
    const { screenCube, scrambles } = this.timer;

    const show = (): void => this.choose({ view: 'timer', mode: 'real' });
    const review = { ...this.reviews.review.part, show: () => this.reviews.show('review') };
    const [cube, retry] = [screenCube, this.reviews.retry.game].map(partOfGame);
    return {
      key: 'cubist.timer',
      parts: { scrambles: { ...scrambles.part, show }, cube, review, retry },
      upgrade,
    };
  }
}

function partOfGame(game: Game): WorkPart<History> {
  return { read: readHistory, open: (history) => game.restore(history), save: () => game.save('short') };
}

/** Earlier releases had nothing under this screen's key. */
const upgrade: Upgrade = (old, readOldKey) => {
  v.parse(v.undefined(), old);
  return {
    scrambles: readOldKey('cubist.scramble', (data) => v.parse(STORED_SCRAMBLES, data)),
    cube: readOldKey('cubist.timer-game', readHistory),
  };
};
