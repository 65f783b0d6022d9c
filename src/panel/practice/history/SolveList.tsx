import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatResult, resultOf } from '../../../practice/solve.ts';
import { HISTORY_TEXT, PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { parse } from '../../../notation/parse.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import { OpenInStudio } from '../../cube/OpenInStudio.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import { SolveDetails, type SolveProps } from '../SolveDetails.tsx';
import { OtherSession } from './SessionTools.tsx';

const FIRST_LISTED = 25;

/** Newest first. */
export function SolveList({ practice }: PracticeProps): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const [listed, setListed] = useState(FIRST_LISTED);
  const solves = practice.sessions.solves.value;
  return (
    <>
      <div class="solves">
        {solves
          .slice(-listed)
          .toReversed()
          .map((solve) => (
            <Entry key={solve.id} solve={solve} practice={practice} />
          ))}
      </div>
      {solves.length > listed && <Button onClick={() => setListed(2 * listed)}>{text.more}</Button>}
    </>
  );
}

function Entry({ solve, practice }: SolveProps): JSX.Element {
  const language = useLanguage();
  const text = PRACTICE_TEXT[language];
  const [isOpen, setOpen] = useState(false);
  const date =
    solve.at > 0 && new Date(solve.at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="row">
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
  const scramble = parse(solve.scramble);
  return (
    <div class="stack tight">
      <p class="notation muted small" translate={false}>
        {solve.scramble}
      </p>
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
