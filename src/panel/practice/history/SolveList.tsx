import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatResult, resultOf } from '../../../practice/solve.ts';
import { HISTORY_TEXT, PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { parse } from '../../../notation/parse.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import { OpenInStudio } from '../../cube/OpenInStudio.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import { SolveDetails, type SolveProps } from '../SolveDetails.tsx';
import { optionsOf } from '../../ui/controls/Field.tsx';
import {
  matching,
  numbered,
  type NumberedSolve,
  type SolveOrder,
  sorted,
} from '../../../practice/log/search.ts';
import { OtherSession } from './SessionTools.tsx';

const FIRST_LISTED = 25;

/** The session's solves, to search and sort. */
export function SolveList({ practice }: PracticeProps): JSX.Element | null {
  const text = useText(HISTORY_TEXT);
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState<SolveOrder>('newest');
  const solves = practice.sessions.solves.value;
  const inOrder = useMemo(() => sorted(numbered(solves), order), [solves, order]);
  const found = useMemo(() => matching(inOrder, query), [inOrder, query]);
  if (solves.length === 0) return null;
  return (
    <div class="solve-list stack tight">
      <div class="row">
        <input
          type="search"
          class="input grow"
          aria-label={text.search}
          placeholder={text.search}
          autocapitalize="off"
          spellcheck={false}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <select
          class="input"
          aria-label={text.sort}
          value={order}
          onChange={(event) => setOrder(event.currentTarget.value as SolveOrder)}
        >
          {optionsOf(Object.entries(text.orders))}
        </select>
      </div>
      <p class="small muted" aria-live="polite">
        {query.trim() && found.length > 0
          ? text.matches(found.length, solves.length)
          : text.searchHelp(found.length === 0)}
      </p>
      <Entries key={`${order} ${query}`} solves={found} practice={practice} />
    </div>
  );
}

/** Only the first are drawn, however many there are. */
export function Entries({
  solves,
  practice,
}: PracticeProps & { solves: readonly NumberedSolve[] }): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const [listed, setListed] = useState(FIRST_LISTED);
  return (
    <>
      <div class="solves" style={{ '--digits': String(practice.sessions.solves.value.length).length }}>
        {solves.slice(0, listed).map((each) => (
          <Entry key={each.solve.id} {...each} practice={practice} />
        ))}
      </div>
      {solves.length > listed && <Button onClick={() => setListed(2 * listed)}>{text.more}</Button>}
    </>
  );
}

function Entry({ solve, number, practice }: PracticeProps & NumberedSolve): JSX.Element {
  const language = useLanguage();
  const text = PRACTICE_TEXT[language];
  const [isOpen, setOpen] = useState(false);
  const date = solve.at > 0 && new Date(solve.at).toLocaleDateString(language, { dateStyle: 'medium' });
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="row">
        <span class="solve-number muted small">{number}</span>
        <b>
          {formatResult(resultOf(solve))}
          {solve.penalty > 0 && '+'}
        </b>
        <span class="grow small">
          {[solve.assisted && text.assisted, solve.comment].filter(Boolean).join(' · ')}
        </span>
        <span class="muted small">{date}</span>
      </summary>
      {isOpen && <Opened solve={solve} practice={practice} />}
    </details>
  );
}

/** A real solve has no moves, so Studio gets its scramble, to reconstruct it from. */
function Opened({ solve, practice }: SolveProps): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const language = useLanguage();
  const scramble = parse(solve.scramble);
  return (
    <div class="stack tight">
      <p class="notation muted small" translate={false}>
        {solve.scramble}
      </p>
      {solve.at > 0 && (
        <p class="muted small">
          {new Date(solve.at).toLocaleString(language, { dateStyle: 'full', timeStyle: 'short' })}
        </p>
      )}
      <SolveDetails solve={solve} practice={practice} />
      {!solve.moves && scramble.ok && (
        <OpenInStudio handover={() => ({ timeline: newTimeline({ setup: scramble.value.moves }) })} />
      )}
      <OtherSession
        practice={practice}
        words={[text.moveTo, text.move]}
        onChoose={(into) => practice.sessions.moveSolve(solve, into)}
      />
    </div>
  );
}
