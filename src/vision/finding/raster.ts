// A small copy of a picture, and where its colour changes.
import type { Pixels, Rgb } from '../types.ts';

export type Point = readonly [x: number, y: number];

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue, row by row. */
  readonly colours: Float32Array;
  /** How sharply the colour changes at each pixel, as a share of its brightness. */
  readonly edges: Float32Array;
}

/** Added to a pixel's brightness, so that noise in the dark is no edge. */
const DARK_LEVEL = 40;
/** A pixel of the copy averages at most this many rows and columns, so a huge picture takes no longer. */
const MOST_TAPS = 4;

export function rasterOf(pixels: Pixels, longestSide: number): Raster {
  const scale = Math.min(1, longestSide / Math.max(pixels.width, pixels.height));
  const width = Math.max(1, Math.round(pixels.width * scale));
  const height = Math.max(1, Math.round(pixels.height * scale));
  const colours = shrunk(pixels, width, height);
  return { width, height, colours, edges: edgesOf(colours, width, height) };
}

export function contains({ width, height }: Raster, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function edgeAt({ width, edges }: Raster, [x, y]: Point): number {
  return edges[Math.floor(y) * width + Math.floor(x)];
}

export function colourAt({ width, colours }: Raster, [x, y]: Point): Rgb {
  const at = 3 * (Math.floor(y) * width + Math.floor(x));
  return [colours[at], colours[at + 1], colours[at + 2]];
}

/** How far apart two colours are, as a share of their brightness. */
export function contrastOf(a: Rgb, b: Rgb): number {
  const gap = Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
  return gap / (Math.max(a[0], a[1], a[2], b[0], b[1], b[2]) + DARK_LEVEL);
}

function shrunk(pixels: Pixels, width: number, height: number): Float32Array {
  const taps = Math.min(MOST_TAPS, Math.ceil(pixels.width / width));
  const sourceOf = (tap: number, from: number, to: number): number =>
    Math.floor(((tap + 0.5) * from) / (to * taps));
  const columns = Int32Array.from(
    { length: width * taps },
    (_, tap) => 4 * sourceOf(tap, pixels.width, width),
  );
  const colours = new Float32Array(3 * width * height);
  for (let tap = 0; tap < height * taps; tap++) {
    const source = pixels.data.subarray(4 * pixels.width * sourceOf(tap, pixels.height, height));
    addRow(colours.subarray(3 * width * Math.floor(tap / taps)), source, columns, taps);
  }
  return colours;
}

function addRow(row: Float32Array, source: Pixels['data'], columns: Int32Array, taps: number): void {
  const weight = 1 / taps ** 2;
  for (let tap = 0; tap < columns.length; tap++) {
    const at = 3 * Math.trunc(tap / taps);
    row[at] += weight * source[columns[tap]];
    row[at + 1] += weight * source[columns[tap] + 1];
    row[at + 2] += weight * source[columns[tap] + 2];
  }
}

function edgesOf(colours: Float32Array, width: number, height: number): Float32Array {
  const edges = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = y + 1 < height ? 3 * width : 0;
    for (let x = 0; x < width; x++)
      edges[y * width + x] = edgeIn(colours, 3 * (y * width + x), x + 1 < width ? 3 : 0, down);
  }
  return edges;
}

// Roberts' cross, since a wider stencil steps over the thin seams of a stickerless cube.
function edgeIn(colours: Float32Array, first: number, right: number, down: number): number {
  let squares = 0;
  let brightest = 0;
  for (let at = first; at < first + 3; at++) {
    const falling = colours[at] - colours[at + right + down];
    const rising = colours[at + right] - colours[at + down];
    squares += falling * falling + rising * rising;
    brightest = Math.max(brightest, colours[at] + colours[at + right + down]);
  }
  return Math.sqrt(squares / 3) / (brightest / 2 + DARK_LEVEL);
}
