import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { Cube } from '../../cube/cube.ts';
import { newTimeline, type Timeline } from '../../timeline/timeline.ts';
import { type Activity, NO_CUBE } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { WorkPart } from '../storage/work-part.ts';
import { BLANK_DRAFT, type Draft, isBlank, saveDraft } from './draft.ts';
import { Painter } from './painter.ts';
import { LONGEST_SAVED_TEXT, SAVED_ENTRY, type SavedEntry, summariseEntry, wayOf } from './saved.ts';
import type { Photo } from './scan/ports.ts';
import { NO_FACES, Scan } from './scan/scan.ts';
import { Viewfinder } from './scan/viewfinder.ts';
import { TextEntry } from './text-entry.ts';

const PAGES = ['start', 'camera', 'photos', 'text', 'paint'] as const;
type EntryPage = (typeof PAGES)[number];
type ScanPage = 'camera' | 'photos';

export type EntryNeeds = Needs<
  'cubeFromPlay' | 'smartCube' | 'openScanner' | 'preferences' | 'time' | 'device' | 'keepAwake'
>;

/** The screen that the cube is for. */
export interface EntryOwner {
  readonly purpose: 'solve' | 'learn';
  readonly onCube: (timeline: Timeline) => void;
  /** One of the entry's pages is wanted. */
  readonly onShow: () => void;
  /** Called before something takes the place of what is entered. */
  readonly beforeReplacing: () => void;
  readonly isFinished: (cube: Cube) => boolean;
}

/** The ways to tell Cubist of a real cube: the camera, photos, the painter and text. */
export class CubeEntry {
  readonly page = signal<EntryPage>('start');
  /** The page as the address names it. */
  readonly address = computed(() => (this.page.value === 'start' ? '' : this.page.value));
  readonly textEntry: TextEntry;
  readonly painter = new Painter();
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

  readonly part: WorkPart<SavedEntry> = {
    read: (data) => v.parse(SAVED_ENTRY, data),
    open: (saved) => this.restore(saved),
    save: () => this.save(),
    summarise: summariseEntry,
    show: () => this.show(wayOf(v.parse(SAVED_ENTRY, this.save())) ?? 'start'),
  };
  private hasUsedCamera = false;

  constructor(
    private readonly needs: EntryNeeds,
    private readonly owner: EntryOwner,
  ) {
    this.scan = new Scan(needs, {
      onRead: (scanned) => this.check(scanned),
      beforeClearing: owner.beforeReplacing,
    });
    this.textEntry = new TextEntry(needs, { accept: owner.onCube, mend: (pasted) => this.check(pasted) });
    this.viewfinder = new Viewfinder(needs, this.scan);
  }

  get purpose(): EntryOwner['purpose'] {
    return this.owner.purpose;
  }

  show(page: EntryPage): void {
    batch(() => {
      this.setPage(page);
      this.owner.onShow();
    });
  }

  /** The camera is first turned on only by a press. */
  openPage(address: string): void {
    const page = PAGES.find((name) => name === address) ?? 'start';
    if (page !== this.page.value) this.setPage(page === 'camera' && !this.hasUsedCamera ? 'start' : page);
  }

  /** Its screen has a cube, from here or from elsewhere. A finished scan stays, for a face to be taken again. */
  close(): void {
    if (this.scan.missing.value > 0) this.scan.clear();
    this.setPage('start');
  }

  /** A scan that was left half done goes on. */
  startScan(page: ScanPage): void {
    if (this.scan.missing.value === 0) this.scan.clear();
    this.hasUsedCamera ||= page === 'camera';
    this.show(page);
  }

  /** The last cube's stickers stay to be corrected, until that cube is solved. */
  startPainting(): void {
    const cube = this.painter.cube()?.origin;
    if (cube && this.owner.isFinished(cube)) this.replaceDraft(BLANK_DRAFT);
    this.show('paint');
  }

  clearPainter(): void {
    this.replaceDraft(BLANK_DRAFT);
  }

  /** Beside a scan or its result, they are for that cube. Anywhere else they begin one. */
  scanPhotos(photos: readonly Photo[]): void {
    if (photos.length === 0) return;
    if (this.page.value === 'paint') this.show('photos');
    else if (this.page.value !== 'photos') this.startScan('photos');
    void this.scan.addPhotos(photos);
  }

  takeSmartCube(): void {
    const origin = this.needs.smartCube.cube.value;
    if (origin) this.owner.onCube(newTimeline({ origin, scheme: 'wca' }));
  }

  takeFromPlay(): void {
    this.owner.onCube(newTimeline(this.needs.cubeFromPlay()));
  }

  confirmPainted(): void {
    const start = this.painter.cube();
    if (start) this.owner.onCube(newTimeline(start));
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
      this.replaceDraft(draft);
      this.show('paint');
      this.scannedOn.value = from === 'camera' || from === 'photos' ? from : undefined;
    });
  }

  private replaceDraft(draft: Draft): void {
    if (!isBlank(this.painter.draft.value)) this.owner.beforeReplacing();
    this.painter.replace(draft);
  }

  /** A scan that is still being read belongs to the page that is left. */
  private setPage(page: EntryPage): void {
    this.scan.stop();
    this.scannedOn.value = undefined;
    this.page.value = page;
  }

  private restore({ draft, text, faces }: SavedEntry): void {
    this.scan.restore(faces?.map((face) => face ?? undefined) ?? NO_FACES);
    this.painter.restore(draft);
    this.textEntry.edit(text);
  }

  private save(): object {
    const text = this.textEntry.text.value;
    return {
      draft: saveDraft(this.painter.draft.value),
      text: text.length <= LONGEST_SAVED_TEXT ? text : '',
      faces: this.scan.faces.value.map((face) => face ?? null),
    };
  }
}
