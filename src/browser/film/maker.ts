import {
  type Film,
  type FilmError,
  type FilmRequest,
  type FilmWatcher,
  MOST_FILM_MOVES,
} from '../../app/studio/film-port.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { Easel } from '../../scene/cube-view.ts';
import type { Encoder, Format } from './format.ts';
import { type Shot, shotsOf } from './schedule.ts';
import { FilmSet } from './set.ts';

type Outcome = Result<Film, FilmError>;

const FORMATS: Record<FilmRequest['kind'], () => Promise<Format>> = {
  gif: async () => (await import('./gif.ts')).GIF,
  video: async () => (await import('./video.ts')).VIDEO,
};

/** It rejects where loading, drawing or encoding breaks down. */
export async function makeFilm(request: FilmRequest, watcher: FilmWatcher): Promise<Outcome> {
  if (request.recording.length > MOST_FILM_MOVES) return failure('failed');
  const format = await FORMATS[request.kind]();
  const easel = Easel.create();
  if (!easel) return failure('no-webgl');
  let encoder: Encoder | undefined;
  try {
    const set = new FilmSet(easel, request, format.side);
    const shots = shotsOf(request.recording.length, request.speed, format.frameRate);
    encoder = await format.open(set);
    return encoder ? await shoot(shots, set, encoder, watcher) : failure('no-encoder');
  } finally {
    easel.dispose();
    await encoder?.close?.();
  }
}

async function shoot(shots: Shot[], set: FilmSet, encoder: Encoder, watcher: FilmWatcher): Promise<Outcome> {
  for (const [index, { position, frames }] of shots.entries()) {
    await yieldToPage();
    if (watcher.isCancelled()) return failure('cancelled');
    set.show(position);
    await encoder.add(frames);
    watcher.onProgress((index + 1) / shots.length);
  }
  const film = await encoder.finish();
  return watcher.isCancelled() ? failure('cancelled') : success(film);
}

/** By a message, since timers crawl in a tab that is out of sight. */
function yieldToPage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
