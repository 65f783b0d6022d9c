import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Review } from '../../../app/practice/review/review.ts';
import { sliceTurns } from '../../../cube/metrics.ts';
import type { Move } from '../../../cube/move.ts';
import type { MethodName } from '../../../methods/methods.ts';
import { format } from '../../../notation/format.ts';
import { formatSingle } from '../../../practice/posted.ts';
import { turnsPerSecond } from '../../../practice/review/figures.ts';
import { timelineOf } from '../../../practice/review/replay.ts';
import { formatResult } from '../../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { METHOD_NAMES } from '../../../text/en/steps.ts';
import { stepTitle } from '../../../text/review.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { OpenInStudio } from '../../cube/OpenInStudio.tsx';
import { PageTop } from '../../follow/Guidance.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import { PasteReview } from './PasteReview.tsx';
import { Legend, ReplayBar } from './ReplayBar.tsx';
import { StepList } from './StepList.tsx';

export function ReviewView({ practice }: PracticeProps): JSX.Element {
  const { review, solve } = practice.reviews;
  const { view } = practice.choices.value;
  const language = useLanguage();
  const text = useText(REVIEW_TEXT);
  const [cut, replay] = [review.cut.value, review.replay.value];
  const lastMs = replay.times?.at(-1);
  const result = solve.value ? formatSingle(solve.value) : lastMs && formatResult(lastMs);
  const heading = useRef<HTMLHeadingElement>(null);
  const title = [cut ? METHOD_NAMES[language][cut.method] : text.title, result];
  const comments = review.steps.value.map((step) => ({ index: step.to, text: stepTitle(step, language) }));
  const subject = review.subject.value;
  // Another solve may be pasted at the foot of this one's page.
  useLayoutEffect(() => {
    heading.current?.scrollIntoView({ block: 'end' });
  }, [subject]);
  return (
    <CubeLayout smallCube below={<ReplayBar review={review} />}>
      <PageTop back={PRACTICE_TEXT[language].views[view]} onBack={() => practice.choose({ view })}>
        <div>
          <h2 ref={heading} class="large">
            {title.filter(Boolean).join(' · ')}
          </h2>
          <Totals review={review} />
        </div>
      </PageTop>
      {cut ? <StepList practice={practice} /> : <NoSteps review={review} />}
      {cut && replay.times && <Legend />}
      <Scramble moves={subject.setup} />
      {cut && <MethodChoice review={review} />}
      <div class="buttons">
        <OpenInStudio handover={() => ({ timeline: timelineOf(replay, comments) })} />
        <PasteReview practice={practice} />
      </div>
    </CubeLayout>
  );
}

/** A cube that was given by its stickers has none. */
function Scramble({ moves }: { moves: readonly Move[] }): JSX.Element | null {
  const { setup } = useText(SHELL_TEXT);
  if (moves.length === 0) return null;
  return (
    <p class="small muted">
      {setup}{' '}
      <span class="notation" translate={false}>
        {format(moves)}
      </span>
    </p>
  );
}

function Totals({ review }: { review: Review }): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const { moves, times } = review.replay.value;
  const count = sliceTurns(moves);
  const speed = turnsPerSecond(count, times?.at(-1));
  return (
    <p class="small muted" style={{ fontWeight: 400 }}>
      {text.moves(count)} · {speed ? text.perSecond(speed) : text.untimed}
    </p>
  );
}

function NoSteps({ review }: { review: Review }): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const methods = Object.entries(useText(METHOD_NAMES)) as [MethodName, string][];
  return (
    <>
      <div class="card stack">
        <p>{review.isWhole.value ? text.unsure : text.unfinished}</p>
        {review.isWhole.value && (
          <div class="buttons">
            {methods.map(([method, name]) => (
              <Button key={method} onClick={() => review.nameMethod(method)}>
                {name}
              </Button>
            ))}
          </div>
        )}
      </div>
      <p class="notation small" translate={false}>
        {format(review.replay.value.moves)}
      </p>
    </>
  );
}

function MethodChoice({ review }: { review: Review }): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const names = useText(METHOD_NAMES);
  const [own, { method }] = [review.ownMethod.value, review.subject.value];
  return (
    <>
      <Select<MethodName | ''>
        label={text.method}
        value={method ?? ''}
        options={{ '': own ? text.ownMethod(names[own]) : text.fromMoves, ...names }}
        onChange={(chosen) => review.nameMethod(chosen || undefined)}
      />
      {review.canNameForAll.value && <Button onClick={() => review.nameForAll()}>{text.forAll}</Button>}
    </>
  );
}
