// What the steps of a scan hand to each other: pixels, then faces, then the cube.
import type { CubeError } from '../cube/legality.ts';
import type { Colour } from '../cube/scheme.ts';

/** Red, green, blue and alpha, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** One face, found in one picture. */
export interface SeenFace {
  /** Clockwise from the first sticker's corner, as shares of the picture's width and height. */
  readonly corners: readonly (readonly [x: number, y: number])[];
  /** Nine, row by row as the picture shows them. */
  readonly stickers: readonly Rgb[];
}

/** Six faces put together, with white on top and green in front where the cube's scheme allows. */
export interface ScannedCube {
  /** 54, in the order of a facelet string. */
  readonly colours: readonly Colour[];
  /** The places that have a different colour in another plausible cube. */
  readonly unsure: readonly number[];
  /** The centres run the other way round than a shop cube's, as they do in a mirror. */
  readonly looksMirrored: boolean;
}

/** `pictures` are indexes into those that were given. */
export type ScanError =
  | { readonly code: 'no-face' | 'same-face'; readonly pictures: readonly number[] }
  | { readonly code: 'impossible'; readonly reading: ScannedCube; readonly error: CubeError };
