import { computed, signal } from '@preact/signals';
import { complete } from '../../cube/completion.ts';
import { SOLVED } from '../../cube/cube.ts';
import { type Face, FACES } from '../../cube/geometry.ts';
import { readStickers } from '../../cube/legality.ts';
import { type Repair, repairsOf } from '../../cube/repairs.ts';
import type { Colour } from '../../cube/scheme.ts';
import { BLANK_DRAFT, colourOf, type Draft, dressed, readDrafting, saveDrafting } from '../../game/draft.ts';
import { Timeline } from '../../game/timeline.ts';
import { type CubeTextError, readCubeText } from '../../notation/cube-text.ts';
import { openInScheme } from '../open-in-scheme.ts';
import { oncePerPage, type Services } from '../services.ts';

/** Round the sides with the top kept up, and then the top and the bottom. */
const FACE_ORDER: readonly Face[] = ['F', 'R', 'B', 'L', 'U', 'D'];
const TYPING_ORDER = FACE_ORDER.flatMap((face) =>
  [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => 9 * FACES.indexOf(face) + cell),
);
/** With more ways to mend a cube than this, marking all their stickers would mark the whole cube. */
const MOST_REPAIRS_MARKED = 4;

export const paintingOf = oncePerPage((services) => new Painting(services));

export class Painting {
  readonly open = signal(false);
  readonly draft = signal<Draft>(BLANK_DRAFT);
  readonly cursor = signal(TYPING_ORDER[0]);
  readonly brush = signal<Colour | undefined>('W');
  /** The repair that is being pointed at. */
  readonly considered = signal<Repair<Colour> | undefined>();
  readonly completion = computed(() => complete(this.draft.value));
  readonly verdict = computed(() => {
    const letters = this.completion.value.letters.filter((letter) => letter !== undefined);
    return letters.length === 54 ? { letters, read: readStickers(letters) } : undefined;
  });
  readonly repairs = computed(() =>
    this.verdict.value?.read.ok === false ? repairsOf(this.verdict.value.letters) : [],
  );
  readonly suspects = computed(() => {
    const repairs = this.considered.value ? [this.considered.value] : this.repairs.value;
    if (repairs.length > 0 && repairs.length <= MOST_REPAIRS_MARKED)
      return repairs.flatMap(({ places }) => places);
    const read = this.verdict.value?.read;
    return [...this.completion.value.conflicts, ...(read?.ok === false ? read.error.places : [])];
  });
  private readonly store;

  constructor(private readonly services: Services) {
    this.store = services.store('cubist.draft', readDrafting);
    this.draft.value = this.store.value?.draft ?? BLANK_DRAFT;
    this.open.value = this.store.value?.open ?? false;
    this.cursor.value = TYPING_ORDER.find((place) => !this.draft.value[place]) ?? TYPING_ORDER[0];
    // A move is meant for the game's cube, which the painter would hide.
    services.session.listen(() => this.open.value && this.show(false));
  }

  show(open: boolean): void {
    this.open.value = open;
    this.store.save(saveDrafting({ draft: this.draft.value, open }));
  }

  replace(draft: Draft): void {
    this.draft.value = draft;
    this.considered.value = undefined;
    this.show(this.open.value);
  }

  clear(): void {
    this.cursor.value = TYPING_ORDER[0];
    this.replace(BLANK_DRAFT);
  }

  paint(place: number, colour = this.brush.value): void {
    this.cursor.value = place;
    this.replace(this.draft.value.with(place, colour));
  }

  /** Paints at the cursor and goes on. */
  type(colour: Colour): void {
    this.paint(this.cursor.value, (this.brush.value = colour));
    this.advance(1);
  }

  /** Erases at the cursor, or else the sticker before it. */
  erase(): void {
    if (!this.draft.value[this.cursor.value]) this.advance(-1);
    this.replace(this.draft.value.with(this.cursor.value, undefined));
  }

  /** Makes it the game's cube, if it is a real one. */
  use(): void {
    const verdict = this.verdict.value;
    if (!verdict?.read.ok) return;
    const { settings } = this.services;
    const { cube, scheme } = dressed(verdict.read.value, verdict.letters, settings.value.scheme);
    openInScheme(new Timeline(cube), scheme, 'entered', this.services);
  }

  /** Takes a real cube at once, and puts any other stickers on the net to be mended. Gives what is left unsaid. */
  read(text: string): CubeTextError | undefined {
    const { session, settings, look } = this.services;
    const given = readCubeText(text, settings.value.dialect);
    if (given.ok && given.value.moves) session.open(new Timeline(SOLVED, given.value.moves), 'entered');
    const letters = given.ok
      ? given.value.letters
      : given.error.kind === 'cube'
        ? given.error.letters
        : undefined;
    const draft = letters && inColours(letters, look.value.scheme);
    if (draft?.length !== 54) return given.ok ? undefined : given.error;
    this.replace(draft);
    this.use();
    return undefined;
  }

  private advance(steps: number): void {
    const cursor = this.cursor.value;
    const at = TYPING_ORDER.indexOf(cursor % 9 === 4 ? cursor - steps : cursor);
    this.cursor.value = TYPING_ORDER[at + steps] ?? cursor;
  }
}

/** R and B are both faces and colours; the other letters tell which was meant. */
function inColours(letters: readonly string[], scheme: readonly Colour[]): Draft {
  const areFaces =
    letters.filter((letter) => 'UFDL'.includes(letter)).length >
    letters.filter((letter) => 'WYOG'.includes(letter)).length;
  return letters.map((letter) => (areFaces ? scheme[FACES.indexOf(letter as Face)] : colourOf(letter)));
}
