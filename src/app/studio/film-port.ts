import type { Result } from '../../cube/result.ts';
import type { Scheme } from '../../cube/scheme.ts';
import type { Recording } from '../../timeline/recording.ts';
import type { Look, Overlay } from '../view.ts';

export const MOST_FILM_MOVES = 200;

export interface FilmRequest {
  /** A video is MP4 where the browser can encode it, and otherwise WebM. */
  readonly kind: 'gif' | 'video';
  readonly recording: Recording;
  readonly scheme: Scheme;
  readonly look: Look;
  readonly overlay?: Overlay;
  /** As in playback, where 1 is the usual pace. */
  readonly speed: number;
}

export interface Film {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly extension: 'gif' | 'mp4' | 'webm';
}

export type FilmError = 'no-webgl' | 'no-encoder' | 'cancelled' | 'failed';

export interface FilmWatcher {
  readonly onProgress: (share: number) => void;
  /** It is asked between frames. */
  readonly isCancelled: () => boolean;
}

export type FilmMaker = (request: FilmRequest, watcher: FilmWatcher) => Promise<Result<Film, FilmError>>;
