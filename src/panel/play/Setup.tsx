import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { format } from '../../notation/format.ts';
import { abridged, PAGE_TEXT } from '../../text/page/shell.ts';
import { copy } from '../actions.ts';
import { IconButton } from '../IconButton.tsx';
import { useServices, useText } from '../services.ts';

/** The scramble that the timeline starts from. */
export function Setup(): JSX.Element | null {
  const { setup } = useServices().session.timeline;
  const text = useText(PAGE_TEXT);
  if (setup.length === 0) return null;
  return (
    <section>
      <h2>{text.setup}</h2>
      <div class="card row">
        <p class="notation grow" data-testid="setup" translate={false}>
          {abridged(setup, 120, text)}
        </p>
        <IconButton icon={Copy} label={text.copy} onClick={() => copy(format(setup))} />
      </div>
    </section>
  );
}
