import { batch, computed, signal } from '@preact/signals-core';
import { centreOf, FACES, stickerAt, STICKERS, type Vector } from '../../../cube/geometry.ts';
import { failure } from '../../../cube/result.ts';
import { type Colour, SCHEMES } from '../../../cube/scheme.ts';
import { nearestFace } from '../../../vision/compare.ts';
import type { ScannedCube, Rgb } from '../../../vision/types.ts';
import type { Needs } from '../../context.ts';
import { LatestRequest } from '../../latest-request.ts';
import type { Draft } from '../draft.ts';
import type { Scanner, Photo } from './ports.ts';

export type Faces = readonly (readonly Rgb[] | undefined)[];

export type ScanProblem =
  | { code: 'no-face' | 'not-a-picture' | 'too-large'; name: string }
  | { code: 'too-many' | 'same-face' | 'not-loaded' };

export const NO_FACES: Faces = FACES.map(() => undefined);
const MOST_PHOTO_BYTES = 50_000_000;

interface Owner {
  readonly onRead: (draft: Draft) => void;
  readonly beforeClearing: () => void;
}

/** Gathers six faces, from the camera or from photos, and reads the cube from them. Only their colours are kept. */
export class Scan {
  readonly faces = signal(NO_FACES);
  readonly missing = computed(() => this.faces.value.filter((face) => !face).length);
  readonly busy = signal(false);
  readonly problems = signal<readonly ScanProblem[]>([]);
  /** A reading whose centres are not a shop cube's. Only its owner can tell it from its mirror image. */
  readonly inDoubt = signal<ScannedCube | undefined>();
  private readonly latest = new LatestRequest();
  /** The photos that are waiting or being read, with their slots. One that replaces a face has none yet. */
  private readonly unread = new Map<Photo, number | undefined>();

  constructor(
    private readonly needs: Needs<'openScanner'>,
    private readonly owner: Owner,
  ) {}

  /** It fills the first gap, and the sixth face has the cube read. */
  add(stickers: readonly Rgb[]): void {
    this.setFaces(this.faces.value.with(this.faces.value.indexOf(undefined), stickers));
    if (this.missing.value === 0) void this.read();
  }

  /**
   * Six are a new cube. Fewer fill the gaps, or where there are none, each replaces the face that it shows. They wait
   * behind any that are still being read.
   */
  async addPhotos(photos: readonly Photo[]): Promise<void> {
    if (photos.length === FACES.length) this.clear();
    const taken = new Set(this.unread.values());
    const gaps = [...FACES.keys()].filter((slot) => !this.faces.value[slot] && !taken.has(slot));
    const room = this.missing.value === 0 ? FACES.length : gaps.length;
    if (photos.length > room) return this.report({ code: 'too-many' });
    if (this.unread.size === 0) this.setFaces(this.faces.value);
    photos.forEach((photo, at) => this.unread.set(photo, gaps.at(at)));
    if (!this.busy.value) await this.work((scanner, isLatest) => this.readPhotos(scanner, isLatest));
  }

  retake(slot: number): void {
    const { faces, unread } = this;
    // Other photos that are being read go on; a reading of the whole cube does not.
    if (unread.size > 0) faces.value = faces.value.with(slot, undefined);
    else this.setFaces(faces.value.with(slot, undefined));
  }

  clear(): void {
    if (this.missing.value < FACES.length) this.owner.beforeClearing();
    this.setFaces(NO_FACES);
  }

  restore(faces: Faces): void {
    this.setFaces(faces);
  }

  read(): Promise<void> {
    return this.work((scanner, isLatest) => this.readWith(scanner, isLatest));
  }

  /** The answer to the doubt: the colour that is really on the right. */
  settleDoubt(right: Colour): void {
    const reading = this.inDoubt.value;
    this.inDoubt.value = undefined;
    if (reading) this.deliver(reading.colours[centreOf('R')] === right ? reading : mirrored(reading));
  }

  /** Whatever is still being worked out is dropped. */
  stop(): void {
    this.latest.drop();
    this.unread.clear();
    this.busy.value = false;
  }

  private setFaces(faces: Faces): void {
    batch(() => {
      this.stop();
      this.faces.value = faces;
      this.problems.value = [];
      this.inDoubt.value = undefined;
    });
  }

  private async work(job: (scanner: Scanner, isLatest: () => boolean) => Promise<void>): Promise<void> {
    const isLatest = this.latest.ask();
    this.problems.value = [];
    this.busy.value = true;
    try {
      await job(await this.needs.openScanner(), isLatest);
    } catch {
      if (isLatest()) this.report({ code: 'not-loaded' });
    }
    if (isLatest()) this.stop();
  }

  private async readPhotos(scanner: Scanner, isLatest: () => boolean): Promise<void> {
    for (const [photo, slot] of this.unread) {
      const found = photo.size > MOST_PHOTO_BYTES ? failure('too-large') : await scanner.findInPhoto(photo);
      if (!isLatest()) return;
      this.unread.delete(photo);
      if (found.ok) this.place(found.value.stickers, slot);
      else this.report({ code: found.error, name: photo.name });
    }
    if (this.problems.value.length === 0 && this.missing.value === 0) await this.readWith(scanner, isLatest);
  }

  private place(stickers: readonly Rgb[], slot: number | undefined): void {
    const faces = this.faces.value;
    this.faces.value = faces.with(slot ?? nearestFace(stickers, faces), stickers);
  }

  private async readWith(scanner: Scanner, isLatest: () => boolean): Promise<void> {
    const read = await scanner.readCube(this.faces.value.filter((face) => face !== undefined));
    if (!isLatest()) return;
    if (read.ok) return this.consider(read.value);
    if (read.error.code === 'impossible') return this.consider(read.error.reading);
    this.faces.value = this.faces.value.with(Math.max(...read.error.pictures), undefined);
    this.report({ code: 'same-face' });
  }

  private consider(reading: ScannedCube): void {
    const isShopCube = FACES.every((face, at) => reading.colours[centreOf(face)] === SCHEMES.wca[at]);
    if (isShopCube) this.deliver(reading);
    else this.inDoubt.value = reading;
  }

  private deliver({ colours, unsure }: ScannedCube): void {
    this.owner.onRead({ stickers: colours, unsure });
  }

  private report(problem: ScanProblem): void {
    this.problems.value = [...this.problems.value, problem];
  }
}

/** With left and right changed over. */
function mirrored(reading: ScannedCube): ScannedCube {
  const flip = ([x, y, z]: Vector): Vector => [-x, y, z];
  const twins = STICKERS.map(({ cubie, normal }) => stickerAt(flip(cubie), flip(normal)));
  return {
    ...reading,
    colours: twins.map((twin) => reading.colours[twin]),
    unsure: reading.unsure.map((place) => twins[place]),
  };
}
