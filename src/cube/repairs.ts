import { apply, SOLVED } from './cube.ts';
import { centreOf, type Face, faceOf, FACES } from './geometry.ts';
import { readStickers } from './legality.ts';
import { faceTurn } from './move.ts';
import { CORNERS, EDGES, type Slot, turnsOf } from './pieces.ts';

/** A small change to an impossible cube's stickers, and the stickers that result. */
export interface Repair<Letter> {
  readonly kind: 'recolour' | 'turn-face' | 'flip' | 'twist' | 'swap-pieces' | 'swap';
  readonly places: readonly number[];
  readonly letters: readonly Letter[];
}

/** Every small change that makes a real cube, the likelier mistakes first. Only the person can tell which is right. */
export function repairsOf<Letter extends string>(letters: readonly Letter[]): Repair<Letter>[] {
  const repairs = changesTo(letters).map(({ kind, places, from }) => ({
    kind,
    places,
    letters: letters.map((letter, place) =>
      places.includes(place) ? letters[from[places.indexOf(place)]] : letter,
    ),
  }));
  const real = repairs.filter((repair) => readStickers(repair.letters).ok);
  return real.filter(
    (repair, at) => real.findIndex((other) => other.letters.join() === repair.letters.join()) === at,
  );
}

interface Change extends Omit<Repair<string>, 'letters'> {
  /** For each of `places`, the place whose letter it takes. */
  readonly from: readonly number[];
}

function change(kind: Change['kind'], places: readonly number[], from: readonly number[]): Change {
  return { kind, places, from };
}

function changesTo(letters: readonly string[]): Change[] {
  const places = [...letters.keys()];
  const oneOfEachColour = [...new Set(letters)].map((letter) => letters.indexOf(letter));
  return [
    ...places.flatMap((place) => oneOfEachColour.map((from) => change('recolour', [place], [from]))),
    ...likelyPieceSwaps(letters),
    ...FACES.flatMap((face) =>
      [1, 2, 3].map((amount) => change('turn-face', faceTurned(face, 0), faceTurned(face, amount))),
    ),
    ...EDGES.map((slot) => change('flip', slot, slot.toReversed())),
    ...CORNERS.flatMap((slot) => turnsOf(slot).map((from) => change('twist', slot, from))),

    ...places.flatMap((a) => places.slice(a + 1).map((b) => change('swap', [a, b], [b, a]))),
  ];
}

/** Where one swap of pieces helps, any does. These put both pieces home, or are of two that are easily confused. */
function likelyPieceSwaps(letters: readonly string[]): Change[] {
  const swaps = [EDGES, CORNERS].flatMap(swapsAmong);
  const putsHome = ({ places, from }: Change): boolean =>
    places.every((place, at) => letters[from[at]] === letters[centreOf(faceOf(place))]);
  const looksAlike = ({ places, from }: Change): boolean =>
    places.filter((place, at) => letters[from[at]] !== letters[place]).length === 2;
  return [...swaps.filter(putsHome), ...swaps.filter(looksAlike)];
}

function swapsAmong(slots: readonly Slot[]): Change[] {
  const pairs = slots.flatMap((a, at) => slots.slice(at + 1).map((b) => [a, b]));
  return pairs.flatMap(([a, b]) =>
    turnsOf(b).flatMap((toA) =>
      turnsOf(a).map((toB) => change('swap-pieces', [...a, ...b], [...toA, ...toB])),
    ),
  );
}

function faceTurned(face: Face, amount: number): number[] {
  return Array.from(apply(SOLVED, [faceTurn(face, amount)])).filter((sticker) => faceOf(sticker) === face);
}
