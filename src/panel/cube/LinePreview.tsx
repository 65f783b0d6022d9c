import type { JSX } from 'preact';
import type { Typing } from '../../app/input/typing.ts';
import type { Link } from '../../app/link.ts';
import { countOf } from '../../cube/metrics.ts';
import type { NotationError } from '../../notation/errors.ts';
import type { Line } from '../../notation/line.ts';
import { abridged } from '../../text/cube.ts';
import { SHELL_TEXT, type ShellText } from '../../text/en/shell.ts';
import { linkMessage, notationMessage } from '../../text/errors.ts';
import type { LinkError } from '../../timeline/link.ts';
import { useLanguage, useText } from '../page.ts';
import { reveal } from '../ui/reveal.ts';

/** What Enter would do. A fault is only an alert once Enter has been pressed: half a line is often wrong. */
export function LinePreview({ typing, hint }: { typing: Typing; hint: string }): JSX.Element {
  const language = useLanguage();
  const text = useText(SHELL_TEXT);
  const parsed = typing.parsed.value;
  const explain = (error: LinkError | NotationError): string =>
    'kind' in error ? linkMessage(error, language) : notationMessage(typing.text.value, error, language);
  const words = parsed.ok ? describe(parsed.value, text) : explain(parsed.error);
  const alerts = typing.refused.value && !parsed.ok;
  return (
    <p
      id="preview"
      key={alerts}
      ref={alerts ? reveal : undefined}
      data-hint={!words}
      class={`preview small ${alerts ? 'error' : 'muted'}`}
      role={alerts ? 'alert' : undefined}
    >
      {words || hint}
    </p>
  );
}

function describe(wish: Line | Link, text: ShellText): string {
  if ('screen' in wish) return wish.fields || !wish.timeline ? text.opensLink : text.opensSolve;
  const { moves, command } = wish;
  const count = moves.reduce((sum, move) => sum + countOf(move), 0);
  const parts = moves.length > 0 ? [abridged(moves, 14, text), text.willCount(count)] : [];
  return [...parts, ...(command ? [text.commands[command]] : [])].join(' · ');
}
