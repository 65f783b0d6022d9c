import {
  type Film,
  type FilmError,
  type FilmRequest,
  type FilmWatcher,
  MOST_FILM_MOVES,
} from '../../app/studio/film-port.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import { OffscreenRenderer } from '../../scene/cube-view.ts';
import type { Encoder, Format } from './format.ts';
import { type Shot, shotsOf } from './schedule.ts';
import { FrameRenderer } from './frame-renderer.ts';

type Outcome = Result<Film, FilmError>;

const FORMATS: Record<FilmRequest['kind'], () => Promise<Format>> = {
  gif: async () => (await import('./gif.ts')).GIF,
  video: async () => (await import('./video.ts')).VIDEO,
};

/** It rejects where loading, drawing or encoding breaks down. */
export async function makeFilm(request: FilmRequest, watcher: FilmWatcher): Promise<Outcome> {
  if (request.recording.length > MOST_FILM_MOVES) return failure('failed');
  const format = await FORMATS[request.kind]();
  const offscreen = OffscreenRenderer.create();
  if (!offscreen) return failure('no-webgl');
  let encoder: Encoder | undefined;
  try {
    const renderer = new FrameRenderer(offscreen, request, format.side);
    const shots = shotsOf(request.recording.length, request.speed, format.frameRate);
    encoder = await format.open(renderer);
    return encoder ? await encodeShots(shots, renderer, encoder, watcher) : failure('no-encoder');
  } finally {
    offscreen.dispose();
    await encoder?.close?.();
  }
}

async function encodeShots(
  shots: Shot[],
  renderer: FrameRenderer,
  encoder: Encoder,
  watcher: FilmWatcher,
): Promise<Outcome> {
  for (const [index, { position, frames }] of shots.entries()) {
    await yieldToPage();
    if (watcher.isCancelled()) return failure('cancelled');
    renderer.show(position);
    await encoder.add(frames);
    watcher.onProgress((index + 1) / shots.length);
  }
  const film = await encoder.finish();
  return watcher.isCancelled() ? failure('cancelled') : success(film);
}

/** Uses a message, since browsers throttle timers in a hidden tab. */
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
