import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { isSolved } from '../../cube/cube.ts';
import type { Method } from '../../solve/lesson.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity, Arrival, Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { SAVED_BOOKMARK, saveBookmark } from '../guide/plan.ts';
import { NotationLesson } from './notation-lesson.ts';
import { Tutor } from './tutor.ts';

const SAVED_LEARN = v.object({
  version: v.literal(1),
  page: v.picklist(['map', 'lesson', 'notation']),
  method: v.picklist(['beginner', 'cfop']),
  trying: v.boolean(),
  notationDone: v.pipe(v.number(), v.integer(), v.minValue(0)),
  bookmark: SAVED_BOOKMARK,
});
type SavedLearn = v.InferOutput<typeof SAVED_LEARN>;

const FIRST_VISIT: SavedLearn = {
  version: 1,
  page: 'map',
  method: 'beginner',
  trying: false,
  bookmark: {},
  notationDone: 0,
};
const CHOOSING: Activity = {};

export class LearnScreen implements Screen {
  readonly page = signal(FIRST_VISIT.page);
  readonly method = signal(FIRST_VISIT.method);
  readonly tutor: Tutor;
  readonly notation: NotationLesson;
  readonly activity = computed(
    (): Activity => ({ map: CHOOSING, lesson: this.tutor, notation: this.notation })[this.page.value],
  );

  readonly isUnderWay = computed(() => !isSolved(this.tutor.game.moment.value.cube));

  constructor(
    private readonly needs: Needs<
      'newGame' | 'newWorker' | 'time' | 'device' | 'tabStorage' | 'keepAwake' | 'stored' | 'cubeFromPlay'
    >,
  ) {
    const stored = needs.stored('cubist.learn', (data) => v.parse(SAVED_LEARN, data), needs.tabStorage);
    this.tutor = new Tutor(needs, () => this.method.value);
    this.notation = new NotationLesson(needs);
    this.restore(stored.load() ?? FIRST_VISIT);
    effect(() => void stored.save(this.saved()));
  }

  receive({ timeline, method }: Arrival): void {
    batch(() => {
      if (method) this.chooseMethod(method);
      if (!timeline) return;
      this.page.value = 'lesson';
      this.tutor.trying.value = false;
      this.tutor.autoplay.stop();
      this.tutor.game.open(timeline);
    });
  }

  chooseMethod(method: Method): void {
    if (method === this.method.value) return;
    this.method.value = method;
    this.tutor.guide.planAgain();
  }

  startScrambled(): void {
    this.page.value = 'lesson';
    this.tutor.take({ type: 'scramble' });
  }

  startFromPlay(): void {
    this.receive({ timeline: newTimeline(this.needs.cubeFromPlay()) });
  }

  startNotation(): void {
    if (!this.notation.progress.value.next) this.notation.goTo(0);
    this.page.value = 'notation';
  }

  show(page: 'map' | 'lesson'): void {
    this.page.value = page;
  }

  private restore({ page, method, trying, notationDone, bookmark }: SavedLearn): void {
    this.page.value = page;
    this.method.value = method;
    this.tutor.trying.value = trying;
    this.notation.goTo(Math.min(notationDone, this.notation.route.moves.length));
    this.tutor.guide.restoreWithLessons(bookmark);
  }

  private saved(): v.InferInput<typeof SAVED_LEARN> {
    return {
      version: 1,
      page: this.page.value,
      method: this.method.value,
      trying: this.tutor.trying.value,
      notationDone: this.notation.progress.value.done,
      bookmark: saveBookmark(this.tutor.guide.bookmark()),
    };
  }
}
