import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { type Cube, isSolved } from '../../cube/cube.ts';
import { type Face, FACES } from '../../cube/geometry.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import { type CubeTextError, type GivenCube, readCubeText } from '../../notation/cube-text.ts';
import type { LinkError } from '../../timeline/link.ts';
import type { Start } from '../../timeline/recording.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity, Arrival, Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { SAVED_BOOKMARK, saveBookmark } from '../guide/plan.ts';
import { isLink, readLink } from '../link.ts';
import { BLANK_DRAFT, colourOf, type Draft, readDraft, saveDraft } from './draft.ts';
import { Follower } from './follower.ts';
import { Painter } from './painter.ts';
import type { Photo } from './scan/ports.ts';
import { NO_FACES, Scan } from './scan/scan.ts';
import { Viewfinder } from './scan/viewfinder.ts';

const SAVED_SOLVE = v.object({
  version: v.literal(1),
  page: v.picklist(['start', 'camera', 'photos', 'text', 'paint', 'follow']),
  faces: v.optional(
    v.pipe(
      v.array(v.nullable(v.pipe(v.array(v.tuple([v.number(), v.number(), v.number()])), v.length(9)))),
      v.length(6),
    ),
  ),
  method: v.picklist(SOLVER_NAMES),
  holding: v.boolean(),
  text: v.string(),
  bookmark: SAVED_BOOKMARK,
});
type SavedSolve = v.InferOutput<typeof SAVED_SOLVE>;

const FIRST_VISIT: SavedSolve = {
  version: 1,
  page: 'start',
  method: 'two-phase',
  holding: true,
  text: '',
  bookmark: {},
};
/** Longer text is no one's cube, and would crowd the storage. */
const LONGEST_SAVED_TEXT = 10_000;
const CHOOSING: Activity = {};

type SolveNeeds = ConstructorParameters<typeof Follower>[0] & Needs<'stored' | 'cubeFromPlay' | 'openEyes'>;
type ScanPage = 'camera' | 'photos';

/** The ways to enter a cube, and the solution to follow. */
export class SolveScreen implements Screen {
  readonly page = signal(FIRST_VISIT.page);
  readonly text = signal('');
  readonly textError = signal<CubeTextError | { kind: 'link'; error: LinkError } | undefined>();
  readonly painter: Painter;
  readonly follower: Follower;
  readonly scan: Scan;
  readonly viewfinder: Viewfinder;
  /** The page that the painter's cube was scanned on, where a face can be taken again. */
  readonly scannedOn = signal<ScanPage | undefined>();
  readonly activity = computed(
    (): Activity =>
      ({
        start: CHOOSING,
        camera: this.viewfinder,
        photos: CHOOSING,
        text: CHOOSING,
        paint: this.painter,
        follow: this.follower,
      })[this.page.value],
  );
  readonly hasUnfinishedSolution = computed(() => !isSolved(this.follower.game.moment.value.cube));

  constructor(private readonly needs: SolveNeeds) {
    const storedDraft = needs.stored('cubist.draft', readDraft, needs.tabStorage);
    const stored = needs.stored('cubist.solve', (data) => v.parse(SAVED_SOLVE, data), needs.tabStorage);
    const { draft = BLANK_DRAFT, wasOpen = false } = storedDraft.load() ?? {};
    this.painter = new Painter(draft);
    this.follower = new Follower(needs);
    this.scan = new Scan(needs, (scanned) => this.check(scanned));
    this.viewfinder = new Viewfinder(needs, this.scan);
    this.restore(stored.load() ?? { ...FIRST_VISIT, page: wasOpen ? 'paint' : 'start' });
    effect(() => void stored.save(this.saved()));
    effect(() => void storedDraft.save(saveDraft(this.painter.draft.value)));
  }

  receive({ timeline }: Arrival): void {
    if (!timeline) return;
    batch(() => {
      this.follower.autoplay.stop();
      this.follower.game.open(timeline);
      this.show('follow');
    });
  }

  /** A scan that is still being read belongs to the page that is left. */
  show(page: SavedSolve['page']): void {
    this.scan.stop();
    this.scannedOn.value = undefined;
    this.page.value = page;
  }

  /** A scan that was left half done goes on. */
  startScan(page: ScanPage): void {
    if (this.scan.missing.value === 0) this.scan.clear();
    this.show(page);
  }

  scanPhotos(photos: readonly Photo[]): void {
    if (photos.length === 0) return;
    if (this.page.value !== 'photos') this.show('photos');
    void this.scan.addPhotos(photos);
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
    this.scan.clear();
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
    if (isLink(this.text.value)) return this.readLink();
    const given = readCubeText(this.text.value, this.needs.preferences.settings.value.dialect);
    const draft = !given.ok && given.error.kind === 'cube' ? draftOf(given.error.letters) : undefined;
    if (given.ok) this.solve(startOf(given.value));
    else if (draft) this.check(draft);
    else this.textError.value = given.error;
  }

  private readLink(): void {
    const link = readLink(this.text.value);
    if (!link.ok) this.textError.value = { kind: 'link', error: link.error };
    else if (link.value.timeline) this.receive(link.value);
    else this.textError.value = { kind: 'link', error: { kind: 'empty' } };
  }

  private check(draft: Draft): void {
    const from = this.page.value;
    batch(() => {
      this.painter.replace(draft);
      this.show('paint');
      this.scannedOn.value = from === 'camera' || from === 'photos' ? from : undefined;
    });
  }

  private solve(start: Partial<Start>): void {
    this.receive({ timeline: newTimeline(start) });
  }

  private restore({ page, method, holding, text, bookmark, faces }: SavedSolve): void {
    this.scan.faces.value = faces?.map((face) => face ?? undefined) ?? NO_FACES;
    this.page.value = page;
    this.text.value = text;
    this.follower.method.value = method;
    this.follower.guide.restore(bookmark);
    this.follower.holding.value = holding || !this.follower.guide.place.value;
  }

  private saved(): object {
    const { method, holding, guide } = this.follower;
    const text = this.text.value.length <= LONGEST_SAVED_TEXT ? this.text.value : '';
    return {
      version: 1,
      page: this.page.value,
      method: method.value,
      holding: holding.value,
      text,
      bookmark: saveBookmark(guide.bookmark()),
      faces: this.scan.faces.value,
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
