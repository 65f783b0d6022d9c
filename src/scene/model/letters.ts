import { CanvasTexture } from 'three';
import { FACES } from '../../cube/geometry.ts';
import { type Colour, COLOURS } from '../../cube/scheme.ts';

// The atlas has a column for each face's letter and a row for each colour's; the first of each is blank.
const CELLS = 7;
const CELL_PX = 146;

/** Sizes and places are shares of a cell. Opacity is how strongly the shader inks the tile. */
const STYLES = {
  face: { size: 0.36, x: 0.5, y: 0.63, ink: 0.4 },
  colour: { size: 0.42, x: 0.5, y: 0.65, ink: 0.85 },
  faceBesideColour: { size: 0.19, x: 0.26, y: 0.33, ink: 0.6 },
};

export function letterCell(place: number, colour: Colour | undefined): number {
  const column = place % 9 === 4 ? Math.floor(place / 9) + 1 : 0;
  return column + CELLS * (colour ? COLOURS.indexOf(colour) + 1 : 0);
}

export function letterAtlas(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: CELL_PX * CELLS,
    height: CELL_PX * CELLS,
  });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (let cell = 0; context && cell < CELLS * CELLS; cell++) {
    const face = FACES[(cell % CELLS) - 1];
    const colour = COLOURS[Math.floor(cell / CELLS) - 1];
    if (face) write(context, face, cell, colour ? STYLES.faceBesideColour : STYLES.face);
    if (colour) write(context, colour, cell, STYLES.colour);
  }
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}

function write(
  context: CanvasRenderingContext2D,
  letter: string,
  cell: number,
  { size, x, y, ink }: typeof STYLES.face,
): void {
  Object.assign(context, {
    font: `650 ${size * CELL_PX}px Inter, system-ui, sans-serif`,
    textAlign: 'center',
    globalAlpha: ink,
  });
  context.fillText(letter, ((cell % CELLS) + x) * CELL_PX, (Math.floor(cell / CELLS) + y) * CELL_PX);
}
