import type { JSX } from 'preact';
import { NET_CELLS } from '../cube/net.ts';
import { colours } from '../cube/scheme.ts';
import { PAGE_TEXT } from '../text/page.ts';
import './Net.css';
import { useServices, useText } from './services.ts';

export function Net(): JSX.Element {
  const { session, look } = useServices();
  const letters = colours(session.queue.shown.value, look.value.scheme);
  return (
    <div class="net" role="img" aria-label={useText(PAGE_TEXT).net}>
      <pre data-testid="net" translate={false}>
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
