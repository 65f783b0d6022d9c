import { movesPlayedIn, msToPlay } from '../../timeline/pace.ts';

/** One picture, and for how many frames it stays. */
export interface Shot {
  readonly position: number;
  readonly frames: number;
}

const OPENING_REST_S = 0.6;
const CLOSING_REST_S = 1.2;

/** The whole film. It follows from its arguments alone, so every device makes the same one. */
export function shotsOf(moves: number, speed: number, frameRate: number): Shot[] {
  const frameMs = (1000 * speed) / frameRate;
  const playing = Array.from({ length: Math.ceil(msToPlay(moves) / frameMs) }, (_, frame) =>
    movesPlayedIn(frame * frameMs),
  );
  const rest = (position: number, seconds: number): number[] =>
    Array<number>(Math.round(seconds * frameRate)).fill(position);
  return runsOf([...rest(0, OPENING_REST_S), ...playing, ...rest(moves, CLOSING_REST_S)]);
}

function runsOf(positions: readonly number[]): Shot[] {
  const starts = [...positions.keys()].filter((frame) => positions[frame] !== positions[frame - 1]);
  return starts.map((start, run) => ({
    position: positions[start],
    frames: (starts[run + 1] ?? positions.length) - start,
  }));
}
