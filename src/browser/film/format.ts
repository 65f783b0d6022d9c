import type { Film } from '../../app/studio/film-port.ts';
import type { FilmSet } from './set.ts';

export interface Encoder {
  /** Takes what the set's canvas shows now, for so many frames. */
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
  open(set: FilmSet): Promise<Encoder | undefined> | Encoder;
}
