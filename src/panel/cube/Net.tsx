import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import { FACES } from '../../cube/geometry.ts';
import { NET_CELLS } from '../../cube/net.ts';
import { colours } from '../../cube/scheme.ts';
import { COLOUR_NAMES, FACE_NAMES } from '../../text/en/cube.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useText } from '../page.ts';
import './Net.css';

/** The classic net. Its children go in a corner that it leaves empty. */
export function Net({ game, children }: { game: Game; children?: ComponentChildren }): JSX.Element {
  const letters = colours(game.queue.shown.value, game.scheme.value);
  const faceNames = useText(FACE_NAMES);
  const colourNames = useText(COLOUR_NAMES);
  const row = (first: number): string =>
    letters
      .slice(first, first + 3)
      .map((colour) => colourNames[colour])
      .join(', ');
  const faceInWords = (index: number): string =>
    [0, 3, 6].map((offset) => row(index * 9 + offset)).join('; ');
  return (
    <div class="net">
      <ul class="spoken" aria-label={useText(SHELL_TEXT).net}>
        {FACES.map((face, index) => (
          <li key={face}>{`${faceNames[face]}: ${faceInWords(index)}`}</li>
        ))}
      </ul>
      <pre data-testid="net" translate={false} aria-hidden="true">
        {NET_CELLS.flatMap(({ gap, place }) => [
          gap,
          <b key={place} style={`--colour:var(--${letters[place]})`}>
            {letters[place]}
          </b>,
        ])}
      </pre>
      {children}
    </div>
  );
}
