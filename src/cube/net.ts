import type { Cube } from './cube.ts';
import { type Face, FACES } from './geometry.ts';
import { type Colour, colours, type Scheme } from './scheme.ts';

const BANDS: readonly { indent: number; faces: readonly Face[] }[] = [
  { indent: 16, faces: ['U'] },
  { indent: 1, faces: ['L', 'F', 'R', 'B'] },
  { indent: 16, faces: ['D'] },
];

/** The classic net in reading order: each sticker's place, and the white space that comes before it. */
export const NET_CELLS: readonly { gap: string; place: number }[] = BANDS.flatMap(({ indent, faces }, band) =>
  [0, 1, 2].flatMap((row) => {
    const bandBreak = band > 0 ? '\n\n' : '';
    const lineStart = (row > 0 ? '\n' : bandBreak) + ' '.repeat(indent);
    return faces.flatMap((face, position) => {
      const first = FACES.indexOf(face) * 9 + row * 3;
      const gaps = [position === 0 ? lineStart : '     ', ' ', ' '];
      return gaps.map((gap, column) => ({ gap, place: first + column }));
    });
  }),
);

/** Each sticker's column and row when the net is drawn as a grid of 12 by 9. */
export const NET_GRID: readonly (readonly [number, number])[] = FACES.flatMap((face) => {
  const band = BANDS.findIndex(({ faces }) => faces.includes(face));
  const first = band === 1 ? 3 * BANDS[band].faces.indexOf(face) : 3;
  return Array.from(
    { length: 9 },
    (_, cell) => [first + (cell % 3), 3 * band + Math.floor(cell / 3)] as const,
  );
});

export function net(cube: Cube, scheme: Scheme, write: (colour: Colour) => string = String): string {
  const letters = colours(cube, scheme);
  return NET_CELLS.map(({ gap, place }) => gap + write(letters[place])).join('');
}
