import { nearestColorIndex, quantize, type Rgb } from 'gifenc';
import { HOME } from '../../scene/cube-view.ts';
import type { FrameRenderer } from './frame-renderer.ts';

/** A GIF has 256 colours. The last is kept for "as in the frame before". */
export const UNCHANGED = 255;

/** Between them they show every sticker, each face in several lights, and the inside of a turn. */
const SAMPLES = [
  { position: 0, angles: HOME },
  { position: 0, angles: { yaw: HOME.yaw + 180, pitch: -HOME.pitch } },
  { position: 0.5, angles: { yaw: HOME.yaw + 120, pitch: HOME.pitch } },
  { position: Infinity, angles: HOME },
];

/** One palette for the whole film, so that no colour flickers. */
export class GifPalette {
  readonly colours: readonly Rgb[];
  /** By exact colour, where gifenc's own matching rounds to 16 bits and so bands the shading. */
  private readonly known = new Map<number, number>();

  constructor(renderer: FrameRenderer) {
    const frameLength = 4 * renderer.canvas.width * renderer.canvas.height;
    const samples = new Uint8ClampedArray(frameLength * SAMPLES.length);
    SAMPLES.forEach(({ position, angles }, index) => {
      renderer.show(position, angles);
      samples.set(renderer.pixels(), index * frameLength);
    });
    const background = Array.from(samples.subarray(0, 3));
    this.colours = [background, ...quantize(samples, UNCHANGED - 1)];
  }

  indexesOf(rgba: Uint8ClampedArray<ArrayBuffer>): Uint8Array {
    const pixels = new Int32Array(rgba.buffer);
    return new Uint8Array(pixels.length).map(
      (_, at) => this.known.get(pixels[at]) ?? this.learn(pixels[at], rgba.subarray(4 * at, 4 * at + 3)),
    );
  }

  private learn(pixel: number, channels: Uint8ClampedArray): number {
    const index = nearestColorIndex(this.colours, Array.from(channels));
    this.known.set(pixel, index);
    return index;
  }
}
