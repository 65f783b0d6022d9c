import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { newTimeline, type Timeline } from '../../timeline/timeline.ts';
import { type Activity, NO_CUBE } from '../activity.ts';
import type { Needs } from '../context.ts';
import { BLANK_DRAFT, type Draft, readDraft, saveDraft } from './draft.ts';
import { Painter } from './painter.ts';
import type { Photo } from './scan/ports.ts';
import { NO_FACES, Scan } from './scan/scan.ts';
import { Viewfinder } from './scan/viewfinder.ts';
import { TextEntry } from './text-entry.ts';

const FACE = v.pipe(v.array(v.tuple([v.number(), v.number(), v.number()])), v.length(9));
const SAVED_ENTRY = v.object({
  version: v.literal(1),
  page: v.picklist(['start', 'camera', 'photos', 'text', 'paint']),
  faces: v.optional(v.pipe(v.array(v.nullable(FACE)), v.length(6))),
  text: v.string(),
});
type SavedEntry = v.InferOutput<typeof SAVED_ENTRY>;
type ScanPage = 'camera' | 'photos';

const DRAFT_KEYS = { solve: 'cubist.draft', learn: 'cubist.learn-draft' };
/** Longer text is no one's cube, and would crowd the storage. */
const LONGEST_SAVED_TEXT = 10_000;

export type EntryNeeds = Needs<
  'stored' | 'tabStorage' | 'cubeFromPlay' | 'openScanner' | 'preferences' | 'time' | 'device' | 'keepAwake'
>;

/** The ways to tell Cubist of a real cube: the camera, photos, the painter and text. */
export class CubeEntry {
  readonly page = signal<SavedEntry['page']>('start');
  readonly textEntry: TextEntry;
  readonly painter: Painter;
  readonly scan: Scan;
  readonly viewfinder: Viewfinder;
  /** The page that the painter's cube was scanned on, where a face can be taken again. */
  readonly scannedOn = signal<ScanPage | undefined>();
  readonly activity = computed(
    (): Activity =>
      ({ start: NO_CUBE, camera: this.viewfinder, photos: NO_CUBE, text: NO_CUBE, paint: this.painter })[
        this.page.value
      ],
  );

  constructor(
    private readonly needs: EntryNeeds,
    readonly purpose: 'solve' | 'learn',
    private readonly onCube: (timeline: Timeline) => void,
  ) {
    const storedDraft = needs.stored(DRAFT_KEYS[purpose], readDraft, needs.tabStorage);
    const stored = needs.stored(
      `cubist.${purpose}-entry`,
      (data) => v.parse(SAVED_ENTRY, data),
      needs.tabStorage,
    );
    const { draft = BLANK_DRAFT, wasOpen = false } = storedDraft.load() ?? {};
    this.painter = new Painter(draft);
    this.scan = new Scan(needs, (scanned) => this.check(scanned));
    this.textEntry = new TextEntry(needs, { accept: onCube, mend: (pasted) => this.check(pasted) });
    this.viewfinder = new Viewfinder(needs, this.scan);
    this.restore(stored.load() ?? { version: 1, page: wasOpen ? 'paint' : 'start', text: '' });
    effect(() => void stored.save(this.saved()));
    effect(() => void storedDraft.save(saveDraft(this.painter.draft.value)));
  }

  /** A scan that is still being read belongs to the page that is left. */
  show(page: SavedEntry['page']): void {
    this.scan.stop();
    this.scannedOn.value = undefined;
    this.page.value = page;
  }

  /** Its screen has a cube, from here or from elsewhere. */
  close(): void {
    this.scan.clear();
    this.show('start');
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

  takeFromPlay(): void {
    this.onCube(newTimeline(this.needs.cubeFromPlay()));
  }

  /** The next cube starts on a blank draft. */
  confirmPainted(): void {
    const start = this.painter.cube();
    if (!start) return;
    this.onCube(newTimeline(start));
    this.painter.clear();
  }

  enterText(text: string): void {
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

  private restore({ page, text, faces }: SavedEntry): void {
    this.scan.faces.value = faces?.map((face) => face ?? undefined) ?? NO_FACES;
    // The camera is turned on only by a press.
    this.page.value = page === 'camera' ? 'start' : page;
    this.textEntry.edit(text);
  }

  private saved(): object {
    const text = this.textEntry.text.value;
    return {
      version: 1,
      page: this.page.value,
      text: text.length <= LONGEST_SAVED_TEXT ? text : '',
      faces: this.scan.faces.value,
    };
  }
}
