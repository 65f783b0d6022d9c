import { centreOf, faceOf } from '../cube/geometry.ts';
import type { Repair } from '../cube/repairs.ts';
import type { Colour } from '../cube/scheme.ts';
import { COLOUR_NAMES } from './en/cube.ts';
import { PAINT_TEXT } from './en/entry.ts';
import type { Language } from './language.ts';

/** Faces are named by their centres, and pieces by their colours, as someone holding the cube finds them. */
export function repairInWords(
  { kind, places, letters }: Repair<Colour>,
  entered: readonly Colour[],
  language: Language,
): string {
  const text = PAINT_TEXT[language];
  const names = COLOUR_NAMES[language];
  const faceAt = (place: number): string => names[entered[centreOf(faceOf(place))]];
  const colours = places.map((place) => names[entered[place]]);
  const piece = colours.join('-');
  if (kind === 'swap-pieces') return text.swap(...twoPieces(colours));
  if (kind === 'turn-face') return text.turnFace(faceAt(places[0]));
  if (kind === 'flip') return text.flip(piece);
  if (kind === 'twist') return text.twist(piece, names[letters[places[0]]], faceAt(places[0]));
  return places
    .map((place) =>
      text.recolour(faceAt(place), text.cells[place % 9], names[letters[place]], names[entered[place]]),
    )
    .join(' ');
}

function twoPieces(colours: readonly string[]): [string, string] {
  const half = colours.length / 2;
  return [colours.slice(0, half).join('-'), colours.slice(half).join('-')];
}
