import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { IconButton } from './IconButton.tsx';
import { MoveList, seekByKey } from './MoveList.tsx';
import { useServices, useText } from './services.ts';
import './Transport.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The timeline under the cube. Its room is kept while it is empty, so the cube does not jump at the first move. */
export function Transport(): JSX.Element {
  const { session, playback } = useServices();
  const { cursor, moves } = session.timeline;
  const text = useText(PAGE_TEXT).timeline;
  if (moves.length === 0) return <p class="transport empty muted">{text.empty}</p>;
  const playing = playback.playing.value;
  return (
    <div class="transport">
      <MoveList />
      <div class="row">
        <IconButton
          icon={ChevronLeft}
          label={text.back}
          unavailable={cursor === 0}
          onClick={() => session.seek(cursor - 1)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? text.pause : text.play}
          onClick={() => (playing ? playback.pause() : playback.play())}
        />
        <IconButton
          icon={ChevronRight}
          label={text.forward}
          unavailable={cursor === moves.length}
          onClick={() => session.seek(cursor + 1)}
        />
        <Scrubber />
        <Speed />
      </div>
    </div>
  );
}

function Scrubber(): JSX.Element {
  const { session, playback } = useServices();
  const { cursor, moves } = session.timeline;
  const text = useText(PAGE_TEXT);
  return (
    <>
      <input
        type="range"
        class="grow"
        aria-label={text.timeline.position}
        aria-valuetext={text.position(cursor, moves.length)}
        step="any"
        max={moves.length}
        value={playback.scrubbed.value ?? cursor}
        onInput={(event) => playback.scrub(event.currentTarget.valueAsNumber)}
        onChange={() => playback.settle()}
        onPointerUp={() => playback.settle()}
        onKeyDown={(event) => seekByKey(event, session)}
      />
      <span class="position muted" aria-hidden="true">
        {cursor}/{moves.length}
      </span>
    </>
  );
}

function Speed(): JSX.Element {
  const { playback } = useServices();
  const text = useText(PAGE_TEXT).timeline;
  return (
    <select
      aria-label={text.speed}
      value={playback.speed.value}
      onChange={(event) => (playback.speed.value = Number(event.currentTarget.value))}
    >
      {SPEEDS.map((speed) => (
        <option key={speed} value={speed}>
          {speed}×
        </option>
      ))}
    </select>
  );
}
