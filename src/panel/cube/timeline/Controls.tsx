import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../../app/game/game.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Scrubber } from './Scrubber.tsx';
import './Controls.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Steps through a timeline, and plays it. */
export function Controls({ game, children }: { game: Game; children?: JSX.Element }): JSX.Element {
  const { input } = useApp();
  const { cursor, recording } = game.timeline.value;
  const text = useText(SHELL_TEXT).timeline;

  const step = (by: number): void => input.send({ type: 'seek', index: game.timeline.value.cursor + by });
  return (
    <div class="transport-controls">
      {children}
      <Button icon={ChevronLeft} label={text.back} unavailable={cursor === 0} onClick={() => step(-1)} />
      <PlayButton game={game} />
      <Button
        icon={ChevronRight}
        label={text.forward}
        unavailable={cursor === recording.length}
        onClick={() => step(1)}
      />
      <Scrubber game={game} />
      <SpeedChoice game={game} />
    </div>
  );
}

export function PlayButton({ game }: { game: Game }): JSX.Element {
  const { input } = useApp();
  const text = useText(SHELL_TEXT).timeline;
  const isPlaying = game.playback.playing.value;
  return (
    <Button
      icon={isPlaying ? Pause : Play}
      label={isPlaying ? text.pause : text.play}
      onClick={() => input.send({ type: isPlaying ? 'pause' : 'play' })}
    />
  );
}

export function SpeedChoice({ game: { playback } }: { game: Game }): JSX.Element {
  const text = useText(SHELL_TEXT).timeline;
  return (
    <select
      class="plain-select"
      aria-label={text.speed}
      title={text.speed}
      value={playback.speed.value}
      onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
    >
      {SPEEDS.map((each) => (
        <option key={each} value={each}>
          {each}×
        </option>
      ))}
    </select>
  );
}
