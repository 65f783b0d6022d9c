import { batch, computed, effect, signal } from '@preact/signals-core';
import type { TutorMethod } from '../../cube/strategies.ts';
import { type Case, CASES, type CaseSet, type OwnSetId } from '../../methods/cases.ts';
import { LEARNT } from '../../learn/course/record.ts';
import { isStageUnit, type StageUnit, type UnitId, UNITS, unitsOf } from '../../learn/course/units.ts';
import type { Trainer } from '../../methods/types.ts';
import { type Activity, type Handover, NO_CUBE, type Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { CubeEntry, type EntryNeeds, type EntryOwner } from '../entry/entry.ts';
import type { SolvingNeeds } from '../follow/solving-follower.ts';
import type { EarlierEntry } from '../storage/earlier-work.ts';
import { SavedWork, type SavingNeeds } from '../storage/saved-work.ts';
import { partOf, type WorkPart } from '../storage/work-part.ts';
import { Basics } from './basics.ts';
import { Course } from './course.ts';
import { Exercise } from './exercise/exercise.ts';
import { RecentTopics } from './exercise/recent-topics.ts';
import { Library } from './library.ts';
import { SAVED_VIEW, type SavedView, upgradeLearn } from './saved.ts';
import { Slides } from './slides.ts';
import type { Topic } from './exercise/task.ts';
import { Tutor } from './tutor/tutor.ts';
import { SetDrafts } from './set-drafts.ts';
import type { SetEditor, SetEditorNeeds } from './set-editor.ts';
import { Lazy } from '../lazy.ts';
import { Schedule } from '../memory/schedule.ts';

const PAGES = [
  'map',
  'pieces',
  'notation',
  'slides',
  'exercise',
  'entry',
  'lesson',
  'library',
  'case',
  'set',
] as const;
export type LearnPage = (typeof PAGES)[number];

type PartName = 'view' | 'basics' | 'ticked' | 'set-drafts' | 'entry' | 'tutor' | 'exercise';

/** The map of the course, and the pages that it leads to. */
export class LearnScreen implements Screen {
  readonly view = computed((): LearnPage =>
    this.wantedView.value === 'exercise' && !this.exercise.task.value ? 'map' : this.wantedView.value,
  );
  readonly page = computed(() => {
    const view = this.view.value;
    return view === 'map' ? '' : [view, this.subpages[view]?.name()].filter(Boolean).join('/');
  });
  pageBefore: LearnPage = 'map';
  readonly method = signal<TutorMethod>('beginner');
  readonly saved: SavedWork<PartName>;
  readonly course: Course;
  readonly schedule: Schedule;
  readonly basics: Basics;
  readonly slides: Slides;
  readonly exercise: Exercise;
  readonly entry: CubeEntry;
  readonly tutor: Tutor;
  readonly library: Library;
  readonly setDrafts: SetDrafts;
  /** Loaded when wanted, since few people need its reader of spreadsheets. */
  readonly setEditor: Lazy<SetEditor>;
  readonly activity = computed((): Activity => this.activities[this.view.value]());
  /** The first unit of the method that is not learnt yet. */
  readonly nextUnit = computed(() =>
    unitsOf(this.method.value).find((unit) => this.course.levelOf(unit) !== LEARNT),
  );
  private readonly wantedView = signal<LearnPage>('map');
  private readonly topics: RecentTopics;
  /** What the address says after the name of a view that has many pages. */
  private readonly subpages: Partial<Record<LearnPage, { name(): string; open(name: string): void }>> = {
    slides: { name: () => this.slides.place.value.unit, open: (unit) => this.slides.openUnit(unit) },
    entry: { name: () => this.entry.address.value, open: (page) => this.entry.openPage(page) },
    set: { name: () => this.setDrafts.subject.value, open: (subject) => this.setDrafts.open(subject) },
    case: {
      name: () => this.library.opened.value.id,
      open: (id) => this.library.open(this.course.findCase(id) ?? CASES[0]),
    },
  };
  private readonly activities: Record<LearnPage, () => Activity> = {
    map: () => NO_CUBE,
    pieces: () => this.basics.pieces,
    notation: () => this.basics.notation,
    slides: () => this.slides.demo,
    exercise: () => this.exercise.activity.value,
    entry: () => this.entry.activity.value,
    lesson: () => this.tutor,
    library: () => NO_CUBE,
    set: () => NO_CUBE,
    case: () => this.library.demo,
  };

  constructor(needs: SolvingNeeds & EntryNeeds & SavingNeeds & SetEditorNeeds & Needs<'shared' | 'reload'>) {
    this.course = needs.shared(Course);
    this.schedule = needs.shared(Schedule);
    this.basics = new Basics(needs, this.course);
    this.slides = new Slides(needs, this.course, (unit) => this.practise(unit));
    this.exercise = new Exercise(needs, this.course, () => this.saved.setAside('exercise'));
    this.topics = new RecentTopics(this.exercise.task);
    this.entry = new CubeEntry(needs, this.entryOwner());
    this.tutor = new Tutor(needs, this.course, { beforeReplacing: () => this.saved.setAside('tutor') });
    this.library = new Library(needs, this.course);
    this.setDrafts = new SetDrafts(needs, this.course.ownSets, () => this.show('set'));
    this.setEditor = new Lazy(() => this.fetchSetEditor(needs), needs.reload);
    this.saved = new SavedWork(needs, { key: 'cubist.learn', parts: this.parts(), upgrade: upgradeLearn });
    effect(() => {
      if (this.view.value === 'exercise') this.exercise.meetSmartCube();
    });
  }

  openPage(page: string): void {
    const [name, subpage = ''] = page.split('/');
    const view = PAGES.find((each) => each === name) ?? 'map';
    if (page === this.page.value) return;
    batch(() => {
      this.subpages[view]?.open(subpage);
      this.show(view);
    });
  }

  receive({ timeline, method, trainer, mode }: Handover): void {
    batch(() => {
      if (trainer) this.openTrainer(trainer);
      if (method) this.chooseMethod(method);
      if (!timeline) return;
      this.entry.close();
      this.show('lesson');
      this.tutor.begin({ method: this.method.value, isReal: mode !== 'screen' }, timeline);
    });
  }

  show(page: LearnPage): void {
    this.pageBefore = this.view.peek();
    this.wantedView.value = page;
  }

  chooseMethod(method: TutorMethod): void {
    this.method.value = method;
  }

  startScrambled(): void {
    this.show('lesson');
    this.tutor.begin({ method: this.method.value, isReal: false });
  }

  /** A lesson that was left half done goes on. */
  openUnit(unit: UnitId): void {
    if (!isStageUnit(unit)) {
      this.basics.restartIfFinished(unit);
      return this.show(unit);
    }
    const isHalfRead = this.slides.place.value.unit === unit && this.course.levelOf(unit) === undefined;
    if (!isHalfRead) this.slides.show(unit);
    this.chooseMethod(UNITS[unit].method);
    this.show('slides');
  }

  /** To the practice of a unit whose lesson has been read, and otherwise to the lesson. */
  goOnWith(unit: UnitId): void {
    if (isStageUnit(unit) && this.course.levelOf(unit) !== undefined) this.practise(unit);
    else this.openUnit(unit);
  }

  practise(unit: StageUnit): void {
    this.course.reach(unit, 0);
    this.train(this.topics.forUnit(unit));
  }

  openTrainer(trainer?: Trainer): void {
    this.train(this.topics.forTrainer(trainer));
  }

  /** An unfinished cube of the topic goes on, even if another exercise has come between. */
  train(topic: Topic): void {
    const isOnTopic = ({ part, data }: EarlierEntry): boolean =>
      part === 'exercise' && this.exercise.canGoOnWith(topic, this.exercise.part.read(data).task);
    const earlier = this.saved.listEarlier().find(isOnTopic);
    batch(() => {
      this.show('exercise');
      if (this.exercise.canGoOnWith(topic)) return;
      this.topics.remember();
      if (earlier) this.saved.bringBack(earlier);
      else this.exercise.begin(topic);
    });
  }

  openLibrary(set: CaseSet): void {
    this.library.showSet(set);
    this.show('library');
  }

  restoreSet(id: OwnSetId): void {
    this.course.ownSets.restore(id);
    this.openLibrary(id);
  }

  openCase(each: Case): void {
    this.library.open(each);
    this.show('case');
  }

  private async fetchSetEditor(needs: SetEditorNeeds): Promise<SetEditor> {
    const code = await import('./set-editor.ts');
    return new code.SetEditor(needs, this.course.ownSets, this.setDrafts, (id) => this.openLibrary(id));
  }

  private entryOwner(): EntryOwner {
    return {
      purpose: 'learn',
      onCube: (timeline) => this.receive({ timeline }),
      onShow: () => this.show('entry'),
      beforeReplacing: () => this.saved.setAside('entry'),
      isFinished: (cube) => this.tutor.hasFinished(cube),
    };
  }

  private parts(): Record<PartName, WorkPart> {
    return {
      view: partOf(
        SAVED_VIEW,
        (view) => this.restoreView(view),
        () => this.saveView(),
      ),
      basics: this.basics.part,
      ticked: this.library.ticksPart,
      'set-drafts': this.setDrafts.part,
      entry: this.entry.part,
      tutor: { ...this.tutor.part, show: () => this.show('lesson') },
      exercise: { ...this.exercise.part, show: () => this.show('exercise') },
    };
  }

  private restoreView({ page, method, slide, set, group, layers, topics }: SavedView): void {
    this.method.value = method;
    this.slides.place.value = slide;
    this.library.browser.show(set, group);
    this.library.more.layers.value = layers;
    this.topics.earlier.value = topics;
    this.openPage(page);
  }

  private saveView(): SavedView {
    const { page, method, slides, library, topics } = this;
    return {
      page: page.value,
      method: method.value,
      slide: slides.place.value,
      set: library.browser.set.value,
      group: library.browser.group.value,
      layers: library.more.layers.value,
      topics: [...topics.earlier.value],
    };
  }
}
