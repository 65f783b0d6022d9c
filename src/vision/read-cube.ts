// Reads six faces as one cube, and says how far the reading can be trusted.
import { centreOf, faceOf } from '../cube/geometry.ts';
import { readStickers } from '../cube/legality.ts';
import { failure, type Result, success } from '../cube/result.ts';
import type { Colour } from '../cube/scheme.ts';
import { type Assembly, coloursOf, isLegal } from './reading/assemblies.ts';
import { likeliestColours } from './reading/clusters.ts';
import { isSameFace } from './compare.ts';
import { CENTRE, faceAt, turnsOfFace } from './face-turns.ts';
import { bestFit, type Fit } from './reading/fit.ts';
import { indexOfLeast, range } from '../cube/numbers.ts';
import { kindOfScheme, standardHold } from './reading/schemes.ts';
import { toneOf } from './tone.ts';
import type { ScannedCube, Rgb, ScanError } from './types.ts';

/** Another cube is plausible while it costs less than this much more. */
const PLAUSIBLE_MARGIN = 8;
/** An impossible cube is plausible beside a legal one only if its stickers fit about as well. */
const IMPOSSIBLE_MARGIN = 2;
/** A sticker is unsure where the pieces give it a colour that costs this much, and is left as it looks from `WRONG` on. */
const DOUBTFUL = 2;
const WRONG = 9;
/** Two pictures of one face may differ in a misread sticker. */
const SAME_STICKERS = 8;

const PAIRS = range(6).flatMap((second) => range(second).map((first) => [first, second]));

/** Takes six faces in any order and any way up; `undefined` is a picture in which none was found. */
export function readCube(faces: readonly (readonly Rgb[] | undefined)[]): Result<ScannedCube, ScanError> {
  const seen = faces.filter((face) => face !== undefined);
  if (seen.length < 6) return failure({ code: 'no-face', pictures: range(6).filter((at) => !faces[at]) });
  const duplicates = PAIRS.find(([first, second]) => isSameFace(seen[first], seen[second]));
  return duplicates ? failure({ code: 'same-face', pictures: duplicates }) : readFaces(seen);
}

function readFaces(faces: readonly (readonly Rgb[])[]): Result<ScannedCube, ScanError> {
  const tones = faces.flat().map(toneOf);
  const fit = bestFit(tones);
  const colours = observedColours(fit);
  const reading = scannedCubeOf(fit, colours, likeliestColours(coloursOf(fit.best), tones));
  const cube = readStickers(reading.colours);
  if (cube.ok) return success(reading);
  const duplicates = PAIRS.find(([first, second]) =>
    readsAlike(faceAt(colours, first), faceAt(colours, second)),
  );
  return failure(
    duplicates
      ? { code: 'same-face', pictures: duplicates }
      : { code: 'impossible', reading, error: cube.error },
  );
}

/** The best assembly's colours, except on stickers that are plainly of another. */
function observedColours({ best, costs }: Fit): number[] {
  return coloursOf(best).map((colour, at) => (costs[at][colour] < WRONG ? colour : indexOfLeast(costs[at])));
}

function readsAlike(a: readonly number[], b: readonly number[]): boolean {
  const matches = (turned: number[]): number => turned.filter((colour, at) => colour === a[at]).length;
  return a[CENTRE] === b[CENTRE] && turnsOfFace(b).some((turned) => matches(turned) >= SAME_STICKERS);
}

function scannedCubeOf(fit: Fit, colours: readonly number[], names: readonly Colour[]): ScannedCube {
  const stickers = heldStickers(fit.best, names);
  const held = stickers.map((sticker) => colours[sticker]);
  const fitted = coloursOf(fit.best);
  const alternatives = alternativesOf(fit).map((other) => heldColours(other, names));
  const isUnsure = (sticker: number, place: number): boolean =>
    fit.costs[sticker][fitted[sticker]] >= DOUBTFUL ||
    alternatives.some((other) => differAt(place, held, other));
  return {
    colours: held.map((colour) => names[colour]),
    unsure: range(54).filter((place) => isUnsure(stickers[place], place)),
    looksMirrored: kindOfScheme(fit.best.layout.scheme.map((colour) => names[colour])) === 'mirrored',
  };
}

function alternativesOf({ assemblies, best }: Fit): Assembly[] {
  const piecesCost = ({ corners, edges }: Assembly): number => corners.cost + edges.cost;
  return assemblies
    .filter((other) => other.cost < best.cost + PLAUSIBLE_MARGIN)
    .filter(
      (other) => isLegal(other) || !isLegal(best) || piecesCost(other) < piecesCost(best) + IMPOSSIBLE_MARGIN,
    );
}

/** A sticker that matches its centre in both cubes is only as doubtful as that centre, which is marked in its stead. */
function differAt(place: number, a: readonly number[], b: readonly number[]): boolean {
  const centre = centreOf(faceOf(place));
  const followsCentre = place !== centre && a[place] === a[centre] && b[place] === b[centre];
  return a[place] !== b[place] && !followsCentre;
}

/** For each place in the standard hold, the sticker as pictured. */
function heldStickers({ layout }: Assembly, names: readonly Colour[]): number[] {
  return standardHold(layout.scheme.map((colour) => names[colour])).map((place) => layout.stickers[place]);
}

function heldColours(assembly: Assembly, names: readonly Colour[]): number[] {
  const colours = coloursOf(assembly);
  return heldStickers(assembly, names).map((sticker) => colours[sticker]);
}
