import type { JSX } from 'preact';
import { FACES } from '../cube/geometry.ts';
import { NET_CELLS } from '../cube/net.ts';
import { colours } from '../cube/scheme.ts';
import { COLOUR_NAMES, FACE_NAMES } from '../text/cube.ts';
import { PAGE_TEXT } from '../text/page/shell.ts';
import './Net.css';
import { useServices, useText } from './services.ts';

export function Net(): JSX.Element {
  const { session, look } = useServices();
  const letters = colours(session.queue.shown.value, look.value.scheme);
  const [faceNames, colourNames] = [useText(FACE_NAMES), useText(COLOUR_NAMES)];
  const row = (first: number): string =>
    letters
      .slice(first, first + 3)
      .map((colour) => colourNames[colour])
      .join(', ');
  return (
    <div class="net">
      <ul class="spoken" aria-label={useText(PAGE_TEXT).net}>
        {FACES.map((face, index) => (
          <li
            key={face}
          >{`${faceNames[face]}: ${[0, 3, 6].map((offset) => row(index * 9 + offset)).join('; ')}`}</li>
        ))}
      </ul>
      <pre data-testid="net" translate={false} aria-hidden="true">
        {NET_CELLS.flatMap(({ gap, place }) => [
          gap,
          <b key={place} class={letters[place]}>
            {letters[place]}
          </b>,
        ])}
      </pre>
    </div>
  );
}
