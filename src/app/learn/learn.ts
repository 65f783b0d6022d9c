import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import { isSolved, SOLVED } from '../../cube/cube.ts';
import { type Case, CASE_SETS, CASES, type CaseSet, findCase } from '../../methods/cases.ts';
import { LEARNT } from '../../learn/course/record.ts';
import { STAGE_UNIT_IDS, type StageUnit, type UnitId, UNITS, unitsOf } from '../../learn/course/units.ts';
import { movesOf } from '../../notation/parse.ts';
import { TUTOR_METHODS } from '../../cube/strategies.ts';
import { COUNT } from '../../timeline/saved.ts';
import { type Activity, type Handover, NO_CUBE, type Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { CubeEntry, type EntryNeeds } from '../entry/entry.ts';
import { Walkthrough } from '../guide/walkthrough.ts';
import { Course } from './course.ts';
import { Exercise } from './exercise.ts';
import { Library } from './library.ts';
import { PiecesLesson } from './pieces-lesson.ts';
import { Slides } from './slides.ts';
import type { Topic } from './task.ts';
import { Tutor, type TutorNeeds } from './tutor/tutor.ts';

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
] as const;
export type LearnPage = (typeof PAGES)[number];

const SAVED_LEARN = v.object({
  version: v.literal(1),
  page: v.optional(v.picklist(PAGES), 'map'),
  method: v.optional(v.picklist(TUTOR_METHODS), 'beginner'),
  piecesDone: v.optional(COUNT, 0),
  notationDone: v.optional(COUNT, 0),
  slide: v.optional(v.object({ unit: v.picklist(STAGE_UNIT_IDS), index: COUNT }), {
    unit: 'cross',
    index: 0,
  }),
  set: v.optional(v.picklist(CASE_SETS), 'beginner'),
  caseId: v.optional(v.string(), ''),
  ticked: v.optional(v.array(v.string()), []),
});
type SavedLearn = v.InferOutput<typeof SAVED_LEARN>;

/** Each kind of move, and then the move that takes it back. */
const NOTATION_MOVES = "R R' U U' F2 F2 L L' D D' B B' y y'";
const FIRST_CROSS_LENGTH = 4;

/** The map of the course, and the pages that it leads to. */
export class LearnScreen implements Screen {
  readonly view = signal<LearnPage>('map');
  pageBefore: LearnPage = 'map';
  readonly method = signal<SavedLearn['method']>('beginner');
  readonly course: Course;
  readonly pieces: PiecesLesson;
  readonly notation: Walkthrough;
  readonly slides: Slides;
  readonly exercise: Exercise;
  readonly entry: CubeEntry;
  readonly tutor: Tutor;
  readonly library: Library;
  readonly activity = computed((): Activity => this.activities[this.view.value]());
  readonly isUnderWay = computed(() => !isSolved(this.tutor.game.moment.value.cube));
  /** The first unit of the method that is not learnt yet. */
  readonly nextUnit = computed(() =>
    unitsOf(this.method.value).find((unit) => this.course.levelOf(unit) !== LEARNT),
  );
  private readonly activities: Record<LearnPage, () => Activity> = {
    map: () => NO_CUBE,
    pieces: () => this.pieces,
    notation: () => this.notation,
    slides: () => this.slides.walkthrough,
    exercise: () => this.exercise.activity.value,
    entry: () => this.entry.activity.value,
    lesson: () => this.tutor,
    library: () => NO_CUBE,
    case: () => this.library.walkthrough,
  };

  constructor(needs: TutorNeeds & EntryNeeds & Needs<'random' | 'shared'>) {
    const stored = needs.stored('cubist.learn', (data) => v.parse(SAVED_LEARN, data), needs.tabStorage);
    this.course = needs.shared(Course);
    this.pieces = new PiecesLesson(needs, this.course);
    this.notation = new Walkthrough(needs);
    this.slides = new Slides(needs, this.course, (unit) => this.practise(unit));
    this.exercise = new Exercise(needs, this.course);
    this.entry = new CubeEntry(needs, 'learn', (timeline) => this.receive({ timeline }));
    this.tutor = new Tutor(needs, this.course, 'cubist.tutor');
    this.library = new Library(needs, this.course);
    this.restore(stored.load() ?? v.parse(SAVED_LEARN, { version: 1 }));
    effect(() => void stored.save(this.toSave()));
    effect(() => {
      if (!this.notation.progress.value.next) untracked(() => this.course.reach('notation', LEARNT));
    });
  }

  receive({ timeline, method, trainer }: Handover): void {
    batch(() => {
      if (trainer) this.openTrainer(trainer);
      if (method) this.chooseMethod(method);
      if (!timeline) return;
      this.entry.close();
      this.show('lesson');
      this.tutor.begin({ method: this.method.value, isReal: true }, timeline);
    });
  }

  /** A real cube's place in its lesson would be lost to a new one. */
  get holdsRealCube(): boolean {
    return this.isUnderWay.value && this.tutor.standing.terms.value.isReal;
  }

  show(page: LearnPage): void {
    this.pageBefore = this.view.peek();
    this.view.value = page;
  }

  chooseMethod(method: SavedLearn['method']): void {
    this.method.value = method;
  }

  startScrambled(): void {
    this.show('lesson');
    this.tutor.begin({ method: this.method.value, isReal: false });
  }

  /** A lesson that was left half done goes on. */
  openUnit(unit: UnitId): void {
    if (unit === 'pieces' && !this.pieces.question.value) this.pieces.goTo(0);
    if (unit === 'notation' && !this.notation.progress.value.next) this.notation.goTo(0);
    if (unit === 'pieces' || unit === 'notation') return this.show(unit);
    const isHalfRead = this.slides.place.value.unit === unit && this.course.levelOf(unit) === undefined;
    if (!isHalfRead) this.slides.show(unit);
    this.chooseMethod(UNITS[unit].method);
    this.show('slides');
  }

  /** To the practice of a unit whose lesson has been read, and otherwise to the lesson. */
  goOnWith(unit: UnitId): void {
    if (unit === 'pieces' || unit === 'notation' || this.course.levelOf(unit) === undefined)
      this.openUnit(unit);
    else this.practise(unit);
  }

  /** On screen or on a real cube, as it was last time. */
  practise(unit: StageUnit): void {
    const last = this.exercise.lastTopicOf('unit');
    this.course.reach(unit, 0);
    this.train({ kind: 'unit', unit, isReal: last?.kind === 'unit' && last.isReal });
  }

  /** With the length or the cases that it had last time. */
  openTrainer(kind: 'cross' | 'pair'): void {
    const first: Topic = kind === 'cross' ? { kind, length: FIRST_CROSS_LENGTH } : { kind, choice: 'any' };
    this.train(this.exercise.lastTopicOf(kind) ?? first);
  }

  train(topic: Topic): void {
    batch(() => {
      this.exercise.resume(topic);
      this.show('exercise');
    });
  }

  openLibrary(set: CaseSet): void {
    this.library.showSet(set);
    this.show('library');
  }

  openCase(each: Case): void {
    this.library.open(each);
    this.show('case');
  }

  private restore({ page, method, piecesDone, notationDone, slide, set, caseId, ticked }: SavedLearn): void {
    this.view.value = page === 'exercise' && !this.exercise.task.value ? 'map' : page;
    this.method.value = method;
    this.pieces.goTo(piecesDone);
    this.notation.open({ cube: SOLVED, scheme: 'wca', moves: movesOf(NOTATION_MOVES) }, notationDone);
    this.slides.place.value = slide;
    this.library.set.value = set;
    this.library.ticked.value = ticked;
    this.library.open(findCase(caseId) ?? CASES[0]);
  }

  private toSave(): SavedLearn {
    return {
      version: 1,
      page: this.view.value,
      method: this.method.value,
      piecesDone: this.pieces.index.value,
      notationDone: this.notation.progress.value.done,
      slide: this.slides.place.value,
      set: this.library.set.value,
      caseId: this.library.opened.value.id,
      ticked: [...this.library.ticked.value],
    };
  }
}
