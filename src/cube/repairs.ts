import { apply, SOLVED } from './cube.ts';
import { type Face, faceOf, FACES } from './geometry.ts';
import { readStickers } from './legality.ts';
import { faceTurn } from './move.ts';
import { CORNERS, EDGES, turnsOf } from './pieces.ts';

/** A small change to an impossible cube's stickers, and the stickers that result. */
export interface Repair<Letter> {
  readonly kind: 'recolour' | 'turn-face' | 'flip' | 'twist' | 'swap';
  readonly places: readonly number[];
  readonly letters: readonly Letter[];
}

/** Every small change that makes a real cube, the likelier slips first. Only the person can tell which is right. */
export function repairsOf<Letter extends string>(letters: readonly Letter[]): Repair<Letter>[] {
  const repairs = slipsOf(letters).map(([kind, places, from]) => ({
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

/** The places that change, and for each the place whose letter it takes. */
type Slip = [kind: Repair<string>['kind'], places: readonly number[], from: readonly number[]];

function slipsOf(letters: readonly string[]): Slip[] {
  const places = [...letters.keys()];
  const samples = [...new Set(letters)].map((letter) => letters.indexOf(letter));
  return [
    ...places.flatMap((place) => samples.map((sample): Slip => ['recolour', [place], [sample]])),
    ...FACES.flatMap((face) =>
      [1, 2, 3].map((amount): Slip => ['turn-face', faceTurned(face, 0), faceTurned(face, amount)]),
    ),
    ...EDGES.map((slot): Slip => ['flip', slot, slot.toReversed()]),
    ...CORNERS.flatMap((slot) => turnsOf(slot).map((from): Slip => ['twist', slot, from])),
    ...places.flatMap((a) => places.slice(a + 1).map((b): Slip => ['swap', [a, b], [b, a]])),
  ];
}

function faceTurned(face: Face, amount: number): number[] {
  return Array.from(apply(SOLVED, [faceTurn(face, amount)])).filter((sticker) => faceOf(sticker) === face);
}
