import type { JSX } from 'preact';
import { countOf } from '../cube/metrics.ts';
import type { Line } from '../notation/line.ts';
import type { Link, LinkError } from '../game/link.ts';
import type { NotationError } from '../notation/errors.ts';
import { linkMessage } from '../text/page/link.ts';
import { notationMessage } from '../text/notation.ts';
import { abridged, PAGE_TEXT, type PageText } from '../text/page/shell.ts';
import { useServices, useText } from './services.ts';
import type { Typing } from './typing.ts';

/** What Enter would do. A fault is only an alert once Enter has been pressed: half a line is often wrong. */
export function LinePreview({ typing }: { typing: Typing }): JSX.Element {
  const { language } = useServices();
  const text = useText(PAGE_TEXT);
  const [reading, refused] = [typing.reading.value, typing.refused.value];
  const explain = (error: LinkError | NotationError): string =>
    'kind' in error
      ? linkMessage(error, language.value)
      : notationMessage(typing.text.value, error, language.value);
  const words = reading.ok ? describe(reading.value, text) : explain(reading.error);
  const alerts = refused && !reading.ok;
  return (
    <p
      id="preview"
      key={alerts}
      class={alerts ? 'preview error' : 'preview'}
      role={alerts ? 'alert' : undefined}
    >
      {words}
    </p>
  );
}

function describe(wish: Line | Link, text: PageText): string {
  if ('settings' in wish) return text.opensLink;
  const { moves, command } = wish;
  const count = moves.reduce((sum, move) => sum + countOf(move), 0);
  const parts = moves.length > 0 ? [abridged(moves, 14, text), text.willCount(count)] : [];
  return [...parts, ...(command ? [text.commands[command]] : [])].join(' · ') || text.boxHint;
}
