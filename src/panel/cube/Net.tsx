import { computed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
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
  return (
    <div class="net">
      <SpokenNet game={game} />
      <pre data-testid="net" translate={false} aria-hidden="true">
        {useMemo(() => lettersOf(game), [game])}
      </pre>
      {children}
    </div>
  );
}

/** Each letter is bound to signals, so a turn writes the ones that it changes and renders nothing. */
function lettersOf({ queue, scheme }: Game): ComponentChildren {
  const letters = computed(() => colours(queue.shown.value, scheme.value));
  return NET_CELLS.flatMap(({ gap, place }) => {
    const letter = computed(() => letters.value[place]);
    return [
      gap,
      <b key={place} style={computed(() => `--colour:var(--${letter.value})`)}>
        {letter}
      </b>,
    ];
  });
}

/** A screen reader need not wait for the turns, so it has the cube that they lead to. */
function SpokenNet({ game }: { game: Game }): JSX.Element {
  const stickers = game.stickers.value;
  const faceNames = useText(FACE_NAMES);
  const colourNames = useText(COLOUR_NAMES);
  const row = (first: number): string =>
    stickers
      .slice(first, first + 3)
      .map((colour) => colourNames[colour])
      .join(', ');
  const faceInWords = (index: number): string =>
    [0, 3, 6].map((offset) => row(index * 9 + offset)).join('; ');
  return (
    <ul class="spoken" aria-label={useText(SHELL_TEXT).net}>
      {FACES.map((face, index) => (
        <li key={face}>{`${faceNames[face]}: ${faceInWords(index)}`}</li>
      ))}
    </ul>
  );
}
