import { CanvasTexture } from 'three';
import { FACES } from '../cube/geometry.ts';

const CELL_PX = 128;
const CELLS = 7;

/** The cell of the atlas that holds the letters of a sticker's place; 0 is blank. */
export function letterCell(place: number): number {
  return place % 9 === 4 ? Math.floor(place / 9) + 1 : 0;
}

/** Opacity is ink: the shader darkens the tile by it. */
export function letterAtlas(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: CELL_PX * CELLS,
    height: CELL_PX * CELLS,
  });
  const pen = canvas.getContext('2d');
  if (pen) FACES.forEach((face, index) => write(pen, face, index + 1));
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}

function write(pen: CanvasRenderingContext2D, letter: string, cell: number): void {
  Object.assign(pen, {
    font: `650 ${0.36 * CELL_PX}px Inter, system-ui, sans-serif`,
    textAlign: 'center',
    globalAlpha: 0.34,
  });
  pen.fillText(letter, ((cell % CELLS) + 0.5) * CELL_PX, (Math.floor(cell / CELLS) + 0.63) * CELL_PX);
}
