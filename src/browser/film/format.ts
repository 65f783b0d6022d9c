import type { Film } from '../../app/studio/film-port.ts';
import type { FrameRenderer } from './frame-renderer.ts';

export interface Encoder {
  /** Adds what the renderer's canvas shows now, for that many frames. */
  add(frames: number): Promise<void> | void;
  finish(): Promise<Film> | Film;
  /** Frees what an unfinished film holds. */
  close?(): Promise<void>;
}

export interface Format {
  /** Of the square picture, in pixels. */
  readonly side: number;
  readonly frameRate: number;
  /** Gives nothing where the browser cannot encode it. */
  open(renderer: FrameRenderer): Promise<Encoder | undefined> | Encoder;
}
