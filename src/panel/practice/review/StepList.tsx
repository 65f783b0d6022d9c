import { Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Review } from '../../../app/practice/review/review.ts';
import type { Alternative } from '../../../methods/better/alternatives.ts';
import { DRILL_CASES } from '../../../methods/cases.ts';
import { format, formatMove } from '../../../notation/format.ts';
import type { Usual } from '../../../practice/insight/usual.ts';
import { type ShownFigures, shownFigures, stepFigures } from '../../../practice/review/figures.ts';
import type { PlacedStep } from '../../../practice/review/replay.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { stepTitle } from '../../../text/review.ts';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { reveal } from '../../ui/reveal.ts';
import { Swatch } from '../../ui/Swatch.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import './StepList.css';

type StepProps = PracticeProps & { step: PlacedStep; at: number; usual: Usual };

export function StepList({ practice }: PracticeProps): JSX.Element | null {
  const { cut, steps } = practice.reviews.review;
  const text = useText(REVIEW_TEXT);
  if (!cut.value) return null;
  const usual = practice.analyses.usualOf(cut.value.method);
  return (
    <ol class="review-steps" aria-label={text.steps}>
      {steps.value.map((step, at) => (
        <Step key={at} practice={practice} step={step} at={at} usual={usual} />
      ))}
    </ol>
  );
}

function Step(props: StepProps): JSX.Element {
  const { practice, step, at } = props;
  const { review } = practice.reviews;
  const item = useRef<HTMLLIElement>(null);
  const isOpen = review.openAt.value === at && step.stm > 0;

  const hasAlternatives = review.alternatives.value !== undefined;
  useEffect(() => {
    if (isOpen) reveal(item.current);
  }, [isOpen, hasAlternatives]);
  return (
    <li ref={item} data-open={isOpen} aria-current={review.currentAt.value === at ? 'step' : undefined}>
      <button
        type="button"
        aria-expanded={isOpen}
        disabled={step.stm === 0}
        onClick={() => review.toggleStep(at)}
      >
        <Heading {...props} />
        <Moves review={review} step={step} />
      </button>
      {isOpen && <Details {...props} />}
    </li>
  );
}

function Heading({ step, usual }: StepProps): JSX.Element {
  const language = useLanguage();
  const text = useText(REVIEW_TEXT);
  const [own, usually] = [stepFigures(step), usual.steps.get(step.name)];
  const [title, id] = [stepTitle(step, language), step.case?.id];
  // `OLL 54` says the step's name too.
  const isNamedByCase = id?.startsWith(title);
  const notes = [!isNamedByCase && id, step.looks > 1 && text.looks(step.looks)];
  const measure = own.ms ? 'ms' : 'stm';
  return (
    <span class="step-heading">
      <b>{isNamedByCase ? id : title}</b>
      <span class="grow small muted">
        {step.stm === 0 ? text.skipped : notes.filter(Boolean).join(' · ')}
      </span>
      {step.stm > 0 && usually && (
        <span class="small muted">{text.usually(shownFigures(usually)[measure] ?? '')}</span>
      )}
      {step.stm > 0 && <b>{own.ms ?? text.moves(step.stm)}</b>}
    </span>
  );
}

/** The rotations of inspection come before the replay, so its last move fixes their places. */
function Moves({ review, step }: { review: Review; step: PlacedStep }): JSX.Element {
  const made = review.watched.value ? 0 : review.game.timeline.value.cursor;
  const isCurrent = review.steps.value[review.currentAt.value ?? -1] === step;
  const first = step.to - step.moves.length + 1;
  return (
    <span class="step-moves notation small" translate={false}>
      {step.moves.map((move, at) => (
        <span key={at} data-latest={isCurrent && made > 0 && first + at === made}>
          {formatMove(move)}{' '}
        </span>
      ))}
    </span>
  );
}

function Details({ practice, step, at, usual }: StepProps): JSX.Element {
  const { reviews } = practice;
  const text = useText(REVIEW_TEXT);
  const { drillIt } = useText(PRACTICE_TEXT);
  const drill = DRILL_CASES.find((each) => each === step.case);
  return (
    <div class="step-details stack">
      <Figures step={step} usual={usual} />

      <div class="buttons">
        <Button icon={Play} onClick={() => reviews.review.playStep(at)}>
          {text.play}
        </Button>
        {drill && <Button onClick={() => practice.drillOnly([drill.id])}>{drillIt(drill.name)}</Button>}
        <Button kind="primary" icon={RotateCcw} onClick={() => reviews.tryAgain()}>
          {text.tryAgain}
        </Button>
      </div>
      <Alternatives review={reviews.review} />
    </div>
  );
}

function Figures({ step, usual }: Pick<StepProps, 'step' | 'usual'>): JSX.Element | null {
  const text = useText(REVIEW_TEXT);
  const own = stepFigures(step);
  const [ofStep, ofCase] = [usual.steps.get(step.name), step.case && usual.cases.get(step.case)];
  const columns = (Object.keys(text.figures) as (keyof ShownFigures)[]).filter((name) => own[name]);
  const rows = {
    [text.thisSolve]: own,
    [text.usual]: ofStep && shownFigures(ofStep),
    [text.usualForCase]: ofCase && shownFigures(ofCase),
  };
  const known = Object.entries(rows).filter(([, figures]) => figures);
  // The heading already has the moves of an untimed step.
  if (!own.ms) return null;
  return (
    <table class="small">
      <tr>
        <td />
        {columns.map((name) => (
          <th key={name} scope="col">
            {text.figures[name]}
          </th>
        ))}
      </tr>
      {known.map(([label, figures]) => (
        <tr key={label}>
          <th scope="row">{label}</th>
          {columns.map((name) => (
            <td key={name}>{figures?.[name] ?? '–'}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Alternatives({ review }: { review: Review }): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const found = review.alternatives.value;
  const waiting = review.search.failure.value ? text.noSearch : text.searching;
  if (!found?.length) return <p class="small muted">{found ? text.noneBetter : waiting}</p>;
  return (
    <div class="stack tight">
      {found.map((alternative, at) => (
        <AlternativeButton key={at} review={review} alternative={alternative} />
      ))}
    </div>
  );
}

function AlternativeButton({
  review,
  alternative,
}: {
  review: Review;
  alternative: Alternative;
}): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const names = useText(COLOUR_NAMES);
  const { kind, firstLayer, stm, moves } = alternative;
  const colour = firstLayer === undefined ? undefined : review.game.scheme.value[Math.floor(firstLayer / 9)];
  return (
    <button
      type="button"
      class="step-alternative small"
      aria-pressed={review.watched.value === alternative}
      onClick={() => review.watch(alternative)}
    >
      <Play size={16} />
      <span class="grow">
        <span class="row">
          {colour && <Swatch colour={colour} />}
          <b class="grow">{text.alternatives[kind](colour ? names[colour] : '')}</b>
          {text.moves(stm)}
        </span>
        <span class="notation" translate={false}>
          {format(moves)}
        </span>
      </span>
    </button>
  );
}
