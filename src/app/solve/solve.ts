import { batch, computed, effect, signal } from '@preact/signals-core';
import { type Cube, isSolved } from '../../cube/cube.ts';
import type { Start } from '../../timeline/recording.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity, Arrival, Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { saveBookmark } from '../guide/plan.ts';
import { BLANK_DRAFT, type Draft, readDraft, saveDraft } from './draft.ts';
import { Follower, type FollowerNeeds } from './follower.ts';
import { Painter } from './painter.ts';
import { readSolve, type SavedSolve, type SolvePage } from './saved.ts';
import type { Photo } from './scan/ports.ts';
import { NO_FACES, Scan } from './scan/scan.ts';
import { Viewfinder } from './scan/viewfinder.ts';
import { TextEntry } from './text-entry.ts';

/** Longer text is no one's cube, and would crowd the storage. */
const LONGEST_SAVED_TEXT = 10_000;
const CHOOSING: Activity = {};

type SolveNeeds = FollowerNeeds & Needs<'stored' | 'cubeFromPlay' | 'openEyes'>;
type ScanPage = 'camera' | 'photos';

/** The ways to enter a cube, and the solution to follow. */
export class SolveScreen implements Screen {
  readonly page = signal<SolvePage>('start');
  readonly textEntry: TextEntry;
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
    const stored = needs.stored('cubist.solve', readSolve, needs.tabStorage);
    const { draft = BLANK_DRAFT, wasOpen = false } = storedDraft.load() ?? {};
    this.painter = new Painter(draft);
    this.follower = new Follower(needs, (text) => this.enterText(text));
    this.scan = new Scan(needs, (scanned) => this.check(scanned));
    this.textEntry = new TextEntry(needs, {
      solve: (timeline) => this.receive({ timeline }),
      mend: (pasted) => this.check(pasted),
    });
    this.viewfinder = new Viewfinder(needs, this.scan);
    this.restore(stored.load() ?? readSolve({ version: 1, page: wasOpen ? 'paint' : 'start' }));
    effect(() => void stored.save(this.saved()));
    effect(() => void storedDraft.save(saveDraft(this.painter.draft.value)));
  }

  receive({ timeline }: Arrival): void {
    if (!timeline) return;
    batch(() => {
      this.follower.autoplay.stop();
      this.follower.game.open(timeline);
      this.scan.clear();
      this.show('follow');
    });
  }

  /** A scan that is still being read belongs to the page that is left. */
  show(page: SolvePage): void {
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
  }

  /** For a real cube that has turned out to differ from the one on screen. */
  solveInstead(origin: Cube): void {
    this.solve({ origin, scheme: this.follower.game.schemeName.value });
  }

  private enterText(text: string): void {
    batch(() => {
      this.show('text');
      this.textEntry.edit(text);
      this.textEntry.read();
    });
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
    // The camera is turned on only by a press.
    this.page.value = page === 'camera' ? 'start' : page;
    this.textEntry.edit(text);
    this.follower.method.value = method;
    this.follower.guide.restore(bookmark);
    this.follower.holding.value = holding || !this.follower.guide.place.value;
  }

  private saved(): object {
    const { method, holding, guide } = this.follower;
    const text = this.textEntry.text.value;
    return {
      version: 1,
      page: this.page.value,
      method: method.value,
      holding: holding.value,
      text: text.length <= LONGEST_SAVED_TEXT ? text : '',
      bookmark: saveBookmark(guide.bookmark()),
      faces: this.scan.faces.value,
    };
  }
}
