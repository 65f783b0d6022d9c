import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Typing } from '../../app/input/typing.ts';
import type { Link } from '../../app/link.ts';
import { countOf } from '../../cube/metrics.ts';
import type { NotationError } from '../../notation/errors.ts';
import type { Line } from '../../notation/line.ts';
import { abridged } from '../../text/cube.ts';
import { SHELL_TEXT, type ShellText } from '../../text/en/shell.ts';

import type { LinkError } from '../../timeline/link.ts';
import { useApp, useLanguage, useText } from '../page.ts';
import { reveal } from '../ui/reveal.ts';

/** What Enter would do. A fault is only an alert once Enter has been pressed: half a line is often wrong. */
export function LinePreview({ typing, hint }: { typing: Typing; hint: string }): JSX.Element {
  const text = useText(SHELL_TEXT);
  const parsed = typing.parsed.value;
  const words = parsed.ok ? (
    describe(parsed.value, text)
  ) : (
    <Fault typed={typing.text.value} error={parsed.error} />
  );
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

function Fault({ typed, error }: { typed: string; error: LinkError | NotationError }): JSX.Element {
  const { errorWords } = useApp();
  const language = useLanguage();
  useLayoutEffect(() => errorWords.use(), [errorWords, typed]);
  const words = errorWords.part.value;
  if (!words) return <>{errorWords.failed.value && SHELL_TEXT[language].notLoaded}</>;
  return (
    <>
      {'kind' in error ? words.linkMessage(error, language) : words.notationMessage(typed, error, language)}
    </>
  );
}

function describe(parsed: Line | Link, text: ShellText): string {
  if ('screen' in parsed) return parsed.fields || !parsed.timeline ? text.opensLink : text.opensSolve;
  const { moves, command } = parsed;
  const count = moves.reduce((sum, move) => sum + countOf(move), 0);
  const parts = moves.length > 0 ? [abridged(moves, 14, text), text.willCount(count)] : [];
  return [...parts, ...(command ? [text.commands[command]] : [])].join(' · ');
}
