import { GIFEncoder } from 'gifenc';
import type { Film } from '../../app/studio/film-port.ts';
import type { Encoder, Format } from './format.ts';
import { GifPalette, UNCHANGED } from './gif-palette.ts';
import type { FrameRenderer } from './frame-renderer.ts';

/** A GIF counts time in hundredths of a second, which this rate divides evenly. */
export const GIF: Format = { side: 480, frameRate: 25, open: (renderer) => new GifEncoder(renderer) };

const KEEP_FRAME = 1;

class GifEncoder implements Encoder {
  private readonly file = GIFEncoder();
  private readonly palette: GifPalette;
  private before: Uint8Array | undefined;

  constructor(private readonly renderer: FrameRenderer) {
    this.palette = new GifPalette(renderer);
  }

  /** Pixels that stay as they were are left transparent, which keeps the file small. */
  add(frames: number): void {
    const { before, palette } = this;
    const indexes = palette.indexesOf(this.renderer.pixels());
    const changes = before ? indexes.map((index, at) => (index === before[at] ? UNCHANGED : index)) : indexes;
    this.file.writeFrame(changes, GIF.side, GIF.side, {
      palette: before
        ? undefined
        : Array.from({ length: UNCHANGED + 1 }, (_, at) => palette.colours[at] ?? [0, 0, 0]),
      delay: (1000 * frames) / GIF.frameRate,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.before = indexes;
  }

  finish(): Film {
    this.file.finish();
    return { bytes: this.file.bytes(), extension: 'gif' };
  }
}
