import { computed, signal } from '@preact/signals-core';
import { centreOf, type Face, faceOf, FACES } from '../../cube/geometry.ts';
import { piecesFitting, readStickers } from '../../cube/legality.ts';
import { CORNERS, EDGES } from '../../cube/pieces.ts';
import { type Repair, repairsOf } from '../../cube/repairs.ts';
import type { Colour } from '../../cube/scheme.ts';
import type { Start } from '../../timeline/recording.ts';
import type { Activity } from '../activity.ts';
import { handle, type Input } from '../input/input.ts';
import { isChord, type KeyPress, letterOf } from '../input/keys.ts';
import type { Overlay, Viewpoint } from '../view.ts';
import { BLANK_DRAFT, colourOf, type Draft } from './draft.ts';

/** Round the sides with the top kept up, and then the top and the bottom. */
export const FACE_ORDER: readonly Face[] = ['F', 'R', 'B', 'L', 'U', 'D'];
const ENTRY_ORDER = FACE_ORDER.flatMap((face) =>
  [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => 9 * FACES.indexOf(face) + cell),
);
const ARROW_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
  ['ArrowUp', -3],
  ['ArrowDown', 3],
]);
/** With more ways to mend a cube than this, marking all their stickers would mark the whole cube. */
const MOST_REPAIRS_MARKED = 4;

interface State {
  readonly draft: Draft;
  /** The sticker that the next colour goes on. With none, the whole cube is on show to be checked. */
  readonly cursor: number | undefined;
}

/** Entering a cube one face at a time, and checking it as a whole. Every change can be undone. */
export class Painter implements Activity {
  readonly orbitsOnly = true;
  private readonly states = signal(withNoPast(BLANK_DRAFT));
  readonly draft = computed(() => this.states.value.present.draft);
  readonly cursor = computed(() => this.states.value.present.cursor);
  readonly canUndo = computed(() => this.states.value.past.length > 0);
  /** Centres are changed only while this is on, so that no stray tap repaints one. */
  readonly changingCentre = signal(false);
  /** The repair that is being pointed at. */
  readonly considered = signal<Repair<Colour> | undefined>();
  /** There is one only when all 54 stickers are entered. */
  readonly verdict = computed(() => {
    const letters = this.draft.value.stickers.filter((colour) => colour !== undefined);
    return letters.length === 54 ? { letters, read: readStickers(letters) } : undefined;
  });
  readonly repairs = computed(() =>
    this.verdict.value?.read.ok === false ? repairsOf(this.verdict.value.letters) : [],
  );
  /** The places of pieces that no cube has. */
  readonly conflicts = computed(() =>
    [...CORNERS, ...EDGES]
      .filter((slot) => piecesFitting(slot, this.draft.value.stickers).length === 0)
      .flat(),
  );
  readonly marked = computed((): readonly number[] => {
    const repairs = this.considered.value ? [this.considered.value] : this.repairs.value;
    if (repairs.length > 0 && repairs.length <= MOST_REPAIRS_MARKED)
      return repairs.flatMap(({ places }) => places);
    const read = this.verdict.value?.read;
    return [
      ...this.draft.value.unsure,
      ...this.conflicts.value,
      ...(read?.ok === false ? read.error.places : []),
    ];
  });
  /** An impossible cube's marks cannot all be right. */
  readonly canConfirmUnsure = computed(
    () => this.verdict.value?.read.ok === true && this.draft.value.unsure.length > 0,
  );
  readonly overlay = computed((): Overlay => {
    const ringed = this.cursor.value === undefined ? this.marked.value : [this.cursor.value];
    return { colours: this.draft.value.stickers, emphasis: (place) => ({ ring: ringed.includes(place) }) };
  });
  readonly face = computed(() => (this.cursor.value === undefined ? undefined : faceOf(this.cursor.value)));
  readonly viewpoint = computed((): Viewpoint | undefined => {
    if (this.face.value) return { facing: centreOf(this.face.value) };
    return this.marked.value.length > 0 ? { seeing: this.marked.value } : undefined;
  });

  restore(draft: Draft): void {
    this.states.value = withNoPast(draft);
  }

  take(input: Input): void {
    handle({ undo: () => this.undo(), redo: () => this.redo(), tap: ({ place }) => this.tap(place) }, input);
  }

  keyDown(press: KeyPress): boolean {
    const cursor = this.cursor.value;
    if (cursor === undefined || isChord(press)) return false;
    const colour = colourOf(letterOf(press));
    const step = ARROW_STEPS.get(press.key);
    if (colour && !press.repeat) this.paint(colour);
    else if (step) this.point(neighbourOf(cursor, step));
    else if (press.key === 'Backspace' || press.key === 'Delete') this.erase();
    else return colour !== undefined;
    return true;
  }

  showFace(face: Face): void {
    const places = ENTRY_ORDER.filter((place) => faceOf(place) === face);
    const wanting = places.find(
      (place) => !this.draft.value.stickers[place] || this.marked.value.includes(place),
    );
    this.point(wanting ?? places[0]);
  }

  toggleCentre(): void {
    this.changingCentre.value = !this.changingCentre.value;
  }

  consider(repair?: Repair<Colour>): void {
    this.considered.value = repair;
  }

  showWhole(): void {
    this.point(undefined);
  }

  /** Paints at the cursor, and goes on to the next blank sticker. */
  paint(colour: Colour): void {
    const cursor = this.cursor.value;
    if (cursor === undefined) return;
    if (this.changingCentre.value) return this.paintCentre(centreOf(faceOf(cursor)), colour);
    const { stickers } = this.draft.value;
    const draft = this.settled(stickers.with(cursor, colour), [cursor]);
    this.change({
      draft,
      cursor: stickers[cursor] ? afterCorrection(draft, cursor) : nextBlank(draft, cursor),
    });
  }

  /** The person has compared the scan's doubtful stickers with their cube. */
  confirmUnsure(): void {
    const { stickers, unsure } = this.draft.value;
    if (this.canConfirmUnsure.value) this.replace(this.settled(stickers, unsure));
  }

  /** Erases at the cursor, or else the sticker before it. */
  erase(): void {
    const { stickers, unsure } = this.draft.value;
    const at = this.cursor.value ?? ENTRY_ORDER[0];
    const cursor = stickers[at] ? at : (ENTRY_ORDER[ENTRY_ORDER.indexOf(at) - 1] ?? at);
    this.change({ draft: { stickers: stickers.with(cursor, undefined), unsure }, cursor });
  }

  replace(draft: Draft): void {
    this.change(stateOf(draft));
  }

  repair({ letters, places }: Repair<Colour>): void {
    this.replace(this.settled(letters, places));
  }

  /** The entered cube in its own colours, if it is a real one. */
  cube(): Partial<Start> | undefined {
    const verdict = this.verdict.value;
    if (!verdict?.read.ok) return undefined;
    return {
      origin: verdict.read.value,
      scheme: FACES.map((face) => verdict.letters[centreOf(face)]).join(''),
    };
  }

  private tap(place: number): void {
    if (place % 9 === 4) this.showFace(faceOf(place));
    else this.point(place);
  }

  private undo(): void {
    const { past, present, future } = this.states.value;
    const before = past.at(-1);
    if (before)
      this.states.value = { past: past.slice(0, -1), present: before, future: [present, ...future] };
  }

  private redo(): void {
    const { past, present, future } = this.states.value;
    if (future.length > 0)
      this.states.value = { past: [...past, present], present: future[0], future: future.slice(1) };
  }

  /** The centre that had the colour takes this one's, so that the six stay different. */
  private paintCentre(centre: number, colour: Colour): void {
    const { stickers } = this.draft.value;
    const other = FACES.map(centreOf).find((place) => stickers[place] === colour) ?? centre;
    this.change({
      draft: this.settled(stickers.with(other, stickers[centre]).with(centre, colour), [centre, other]),
      cursor: this.cursor.value,
    });
  }

  /** A draft in which the person has vouched for these places. */
  private settled(stickers: Draft['stickers'], places: readonly number[]): Draft {
    return { stickers, unsure: this.draft.value.unsure.filter((place) => !places.includes(place)) };
  }

  private point(cursor: number | undefined): void {
    this.changingCentre.value = false;
    this.considered.value = undefined;
    this.states.value = { ...this.states.value, present: { draft: this.draft.value, cursor } };
  }

  private change(state: State): void {
    const { past, present } = this.states.value;
    this.states.value = { past: [...past, present], present: state, future: [] };
    this.point(state.cursor);
  }
}

function withNoPast(draft: Draft): { past: State[]; present: State; future: State[] } {
  return { past: [], present: stateOf(draft), future: [] };
}

function stateOf(draft: Draft): State {
  return { draft, cursor: ENTRY_ORDER.find((place) => !draft.stickers[place]) };
}

function nextBlank(draft: Draft, cursor: number): number | undefined {
  return (
    ENTRY_ORDER.slice(ENTRY_ORDER.indexOf(cursor)).find((place) => !draft.stickers[place]) ??
    stateOf(draft).cursor
  );
}

/** Entry resumes at a blank on this face. A full face stays in view, to be gone over as far as its last sticker. */
function afterCorrection(draft: Draft, cursor: number): number | undefined {
  const blank = nextBlank(draft, cursor);
  const next = neighbourOf(cursor, 1);
  const isBlankInView = blank !== undefined && faceOf(blank) === faceOf(cursor);
  return isBlankInView || next === cursor ? blank : next;
}

/** It steps over the centre, and stops at the edge of the face. */
function neighbourOf(cursor: number, step: number): number {
  const cell = (cursor % 9) + step;
  if (cell < 0 || cell > 8) return cursor;
  return cursor + (cell === 4 ? 2 * step : step);
}
