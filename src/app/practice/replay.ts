import { type Replay, splitsOf } from '../../practice/replay.ts';
import { SPLIT_NAMES } from '../../text/cube.ts';
import { extended } from '../../timeline/recording.ts';
import { newTimeline, type Timeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import type { Input } from '../input/input.ts';

/** Watching a timed solve at its own pace. */
export class Replaying implements Activity {
  readonly game: Game;

  constructor(needs: Needs<'newGame'>) {
    this.game = needs.newGame({});
  }

  get hasSolve(): boolean {
    return this.game.timeline.value.recording.length > 0;
  }

  watch(replay: Replay, after?: number): void {
    this.game.open(timelineOf(replay));
    this.game.take(after === undefined ? { type: 'play' } : { type: 'seek', index: after });
  }

  /** Space plays and pauses here. */
  take(input: Input): void {
    const toggle = this.game.playback.playing.value ? 'pause' : 'play';
    this.game.take(input.type === 'scramble' ? { type: toggle } : input);
  }
}

export function timelineOf(replay: Replay): Timeline {
  const start = newTimeline({ setup: replay.setup });
  const splits = splitsOf(replay);
  const solvedAt = splits.length > 0 ? replay.moves.length - 1 : -1;
  const moves = replay.moves.map((timed, at) => ({
    ...timed,
    source: 'replay' as const,
    solves: at === solvedAt,
  }));
  const comments = splits.map(({ stage, end }) => ({ index: end, text: SPLIT_NAMES[stage] }));
  return { ...start, recording: extended(start.recording, moves, comments) };
}
