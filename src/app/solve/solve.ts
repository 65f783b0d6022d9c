import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { type Cube, isSolved } from '../../cube/cube.ts';
import { type Face, FACES } from '../../cube/geometry.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import { type CubeTextError, type GivenCube, readCubeText } from '../../notation/cube-text.ts';
import type { Start } from '../../timeline/recording.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity, Arrival, Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { SAVED_PLACE, savePlace } from '../guide/plan.ts';
import { BLANK_DRAFT, colourOf, type Draft, readDraft, saveDraft } from './draft.ts';
import { Follower } from './follower.ts';
import { Painter } from './painter.ts';

const SAVED_SOLVE = v.object({
  version: v.literal(1),
  page: v.picklist(['start', 'text', 'paint', 'follow']),
  method: v.picklist(SOLVER_NAMES),
  holding: v.boolean(),
  text: v.string(),
  place: v.optional(SAVED_PLACE),
});
type SavedSolve = v.InferOutput<typeof SAVED_SOLVE>;

const FIRST_VISIT: SavedSolve = { version: 1, page: 'start', method: 'two-phase', holding: true, text: '' };
/** Longer text is no one's cube, and would crowd the storage. */
const LONGEST_SAVED_TEXT = 10_000;
const CHOOSING: Activity = {};

type SolveNeeds = ConstructorParameters<typeof Follower>[0] & Needs<'stored' | 'cubeFromPlay'>;

/** The ways to enter a cube, and the solution to follow. */
export class SolveScreen implements Screen {
  readonly page = signal(FIRST_VISIT.page);
  readonly text = signal('');
  readonly textError = signal<CubeTextError | undefined>();
  readonly painter: Painter;
  readonly follower: Follower;
  readonly activity = computed(
    (): Activity =>
      ({ start: CHOOSING, text: CHOOSING, paint: this.painter, follow: this.follower })[this.page.value],
  );
  readonly hasUnfinishedSolution = computed(() => !isSolved(this.follower.game.moment.value.cube));

  constructor(private readonly needs: SolveNeeds) {
    const storedDraft = needs.stored('cubist.draft', readDraft, needs.tabStorage);
    const stored = needs.stored('cubist.solve', (data) => v.parse(SAVED_SOLVE, data), needs.tabStorage);
    const { draft = BLANK_DRAFT, wasOpen = false } = storedDraft.load() ?? {};
    this.painter = new Painter(draft);
    this.follower = new Follower(needs);
    this.restore(stored.load() ?? { ...FIRST_VISIT, page: wasOpen ? 'paint' : 'start' });
    effect(() => void stored.save(this.saved()));
    effect(() => void storedDraft.save(saveDraft(this.painter.draft.value)));
  }

  receive({ timeline }: Arrival): void {
    if (!timeline) return;
    batch(() => {
      this.follower.autoplay.stop();
      this.follower.game.open(timeline);
      this.page.value = 'follow';
    });
  }

  show(page: SavedSolve['page']): void {
    this.page.value = page;
  }

  solveFromPlay(): void {
    this.solve(this.needs.cubeFromPlay());
  }

  /** The next cube starts on a blank draft. */
  solvePainted(): void {
    const start = this.painter.cube();
    if (!start) return;
    this.solve(start);
    this.painter.clear();
  }

  /** For a real cube that has turned out to differ from the one on screen. */
  solveInstead(origin: Cube): void {
    this.solve({ origin, scheme: this.follower.game.schemeName.value });
  }

  editText(text: string): void {
    this.text.value = text;
    this.textError.value = undefined;
  }

  /** A real cube is solved at once. 54 stickers that are no cube go to the painter, to be mended. */
  readText(): void {
    const given = readCubeText(this.text.value, this.needs.preferences.settings.value.dialect);
    const draft = !given.ok && given.error.kind === 'cube' ? draftOf(given.error.letters) : undefined;
    if (given.ok) this.solve(startOf(given.value));
    else if (draft) this.check(draft);
    else this.textError.value = given.error;
  }

  private check(draft: Draft): void {
    this.painter.replace(draft);
    this.page.value = 'paint';
  }

  private solve(start: Partial<Start>): void {
    this.receive({ timeline: newTimeline(start) });
  }

  private restore({ page, method, holding, text, place }: SavedSolve): void {
    this.page.value = page;
    this.text.value = text;
    this.follower.method.value = method;
    this.follower.guide.restart(...(place ? [place] : []));
    this.follower.holding.value = holding || !this.follower.guide.place.value;
  }

  private saved(): v.InferInput<typeof SAVED_SOLVE> {
    const { method, holding, guide } = this.follower;
    const place = guide.lastPlace.value;
    const text = this.text.value.length <= LONGEST_SAVED_TEXT ? this.text.value : '';
    return {
      version: 1,
      page: this.page.value,
      method: method.value,
      holding: holding.value,
      text,
      place: place && savePlace(place),
    };
  }
}

/** A scramble and a facelet string bring no colours, and get a shop cube's. */
function startOf({ cube, moves, scheme }: GivenCube): Partial<Start> {
  return moves ? { setup: moves } : { origin: cube, scheme: scheme?.join('') };
}

/** R and B are both faces and colours; the other letters tell which was meant. */
function draftOf(letters: readonly string[]): Draft | undefined {
  const countIn = (set: string): number => letters.filter((letter) => set.includes(letter)).length;
  const areFaces = countIn('UFDL') > countIn('WYOG');
  const stickers = letters.map((letter) =>
    areFaces ? SCHEMES.wca[FACES.indexOf(letter as Face)] : colourOf(letter),
  );
  return stickers.length === 54 && !stickers.includes(undefined) ? { stickers, unsure: [] } : undefined;
}
