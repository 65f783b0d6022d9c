import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { numbered } from '../../../practice/log/search.ts';
import { postedText } from '../../../practice/posted.ts';
import { formatResult } from '../../../practice/solve.ts';
import { AVERAGE_NAMES, type AverageName, AVERAGES } from '../../../practice/statistics.ts';
import { HISTORY_TEXT, PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Disclosure } from '../../ui/controls/Disclosure.tsx';
import { type PracticeProps, UndoRow } from '../PracticeTop.tsx';
import { Entries } from './SolveList.tsx';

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

/** A press shows its solves. */
function Figure({ name, kind, practice }: FigureProps): JSX.Element {
  const text = { ...useText(PRACTICE_TEXT), ...useText(HISTORY_TEXT) };
  const [isOpen, setOpen] = useState(false);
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
        onClick={() => setOpen(true)}
      >
        {formatResult(ms)}
      </button>
      {isOpen && (
        <FigureSolves
          title={`${text[kind]} ${shown}`}
          name={name}
          kind={kind}
          practice={practice}
          onClose={() => setOpen(false)}
        />
      )}
    </td>
  );
}

/** It keeps to the solves that it opened with, so that a penalty does not put another solve under the finger. */
function FigureSolves({
  title,
  name,
  kind,
  practice,
  onClose,
}: FigureProps & { title: string; onClose: () => void }): JSX.Element {
  const { messages } = useApp();
  const text = useText(HISTORY_TEXT);
  const { sessions } = practice;
  const [ids] = useState(() => new Set(sessions.solvesOf(name, kind).map(({ id }) => id)));
  const all = sessions.solves.value;
  const solves = useMemo(() => numbered(all).filter(({ solve }) => ids.has(solve.id)), [all, ids]);
  const posted =
    solves.length === AVERAGES[name] &&
    postedText(
      name,
      solves.map(({ solve }) => solve),
    );
  const undo = sessions.lastUndo.value;
  return (
    <Sheet title={title} onClose={onClose}>
      <Entries solves={solves} practice={practice} />
      {!posted && undo && <UndoRow undo={undo} practice={practice} />}
      {posted && (
        <>
          <Disclosure title={text.asText}>
            <textarea class="input notation small" rows={10} readOnly aria-label={title} value={posted} />
          </Disclosure>
          <Button big kind="primary" icon={Copy} onClick={() => messages.copy(posted).then(onClose)}>
            {text.copy}
          </Button>
        </>
      )}
    </Sheet>
  );
}
