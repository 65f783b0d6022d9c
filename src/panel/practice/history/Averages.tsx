import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatResult } from '../../../practice/solve.ts';
import { AVERAGE_NAMES, type AverageName } from '../../../practice/statistics.ts';
import { HISTORY_TEXT, PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

const KINDS = ['current', 'best'] as const;

export function Averages({ practice }: PracticeProps): JSX.Element {
  const text = { ...useText(PRACTICE_TEXT), ...useText(HISTORY_TEXT) };
  const { results, mean } = practice.sessions.figures.value.statistics;
  return (
    <table>
      <caption class="large">
        {text.count(results.length)} · {text.mean} {formatResult(mean)}
      </caption>
      <tbody>
        <tr>
          <td />
          {KINDS.map((kind) => (
            <th key={kind} scope="col">
              {text[kind]}
            </th>
          ))}
        </tr>
        {AVERAGE_NAMES.map((name) => (
          <tr key={name}>
            <th scope="row">{name === 'single' ? text.single : name}</th>
            {KINDS.map((kind) => (
              <Figure key={kind} name={name} kind={kind} practice={practice} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface FigureProps extends PracticeProps {
  name: AverageName;
  kind: (typeof KINDS)[number];
}

/** A press shows its solves, to copy. */
function Figure({ name, kind, practice }: FigureProps): JSX.Element {
  const text = { ...useText(PRACTICE_TEXT), ...useText(HISTORY_TEXT) };
  const [posted, setPosted] = useState('');
  const ms = practice.sessions.figures.value.statistics.averages[name][kind];
  const shown = name === 'single' ? text.single : name;
  if (ms === undefined)
    return (
      <td>
        <span class="muted">{formatResult(ms)}</span>
      </td>
    );
  return (
    <td>
      <button
        type="button"
        aria-label={text.showAverage(text[kind], shown, formatResult(ms))}
        onClick={() => setPosted(practice.sessions.posted(name, kind))}
      >
        {formatResult(ms)}
      </button>
      {posted && <Posted title={`${text[kind]} ${shown}`} posted={posted} onClose={() => setPosted('')} />}
    </td>
  );
}

function Posted({
  title,
  posted,
  onClose,
}: {
  title: string;
  posted: string;
  onClose: () => void;
}): JSX.Element {
  const { messages } = useApp();
  return (
    <Sheet title={title} onClose={onClose}>
      <textarea
        class="input notation small"
        rows={10}

        readOnly
        aria-label={title}
        value={posted}
      />
      <Button big autofocus kind="primary" icon={Copy} onClick={() => messages.copy(posted).then(onClose)}>
        {useText(HISTORY_TEXT).copy}
      </Button>
    </Sheet>
  );
}
