import type { JSX } from 'preact';
import { CHOSEN_CASES } from '../../../app/memory/recognition-drill.ts';
import { coloursFor } from '../../../cube/goal.ts';
import { format } from '../../../notation/format.ts';
import { MEMORY_TEXT } from '../../../text/en/memory.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { type PracticeProps, PracticeTop } from '../PracticeTop.tsx';
import { Answer } from './Answer.tsx';
import './RecognitionView.css';

export function RecognitionView({ practice }: PracticeProps): JSX.Element | null {
  const { recognition, course } = practice;
  const text = useText(MEMORY_TEXT);
  const asked = recognition.asked.value;
  if (!asked) return null;
  const stickers = coloursFor(asked.wanted.to, asked.cube, course.scheme.value);
  return (
    <div class="recognition">
      <div class="recognition-top stack tight">
        <PracticeTop practice={practice} />
        <Source practice={practice} />
      </div>
      <div class="recognition-cube">
        <Picture view="cube" stickers={stickers} label={text.picture} />
      </div>
      <div class="recognition-reply" aria-live="polite">
        {recognition.given.value ? <Result practice={practice} /> : <Options practice={practice} />}
      </div>
    </div>
  );
}

function Source({ practice: { recognition } }: PracticeProps): JSX.Element {
  const text = useText(MEMORY_TEXT);
  const { right, of } = recognition.score.value;
  const names = recognition.sources.value.map(({ id, name }) => [
    id,
    id === CHOSEN_CASES ? text.chosen : (name ?? id.toUpperCase()),
  ]);
  return (
    <Select
      label={of > 0 ? `${text.source} · ${text.score(right, of)}` : text.source}
      value={recognition.source.value.id}
      options={Object.fromEntries(names)}
      onChange={(source) => recognition.choose(source)}
    />
  );
}

/** Many cases are known by their algorithms rather than their numbers, so an option has both. */
function Options({ practice: { recognition, course } }: PracticeProps): JSX.Element {
  const { which } = useText(MEMORY_TEXT);
  return (
    <div class="recognition-options" role="group" aria-label={which}>
      <h2 class="large">{which}</h2>
      {recognition.asked.value?.options.map((each) => (
        <button key={each.id} type="button" onClick={() => recognition.name(each)}>
          <b>{each.name}</b>{' '}
          <span class="muted" translate={false}>
            {format(course.algorithmFor(each))}
          </span>
        </button>
      ))}
    </div>
  );
}

function Result({ practice: { recognition, course } }: PracticeProps): JSX.Element | null {
  const text = useText(MEMORY_TEXT);
  const { nextCase } = useText(PRACTICE_TEXT);
  const [asked, answer] = [recognition.asked.value, recognition.answer.value];
  if (!asked || !answer) return null;
  const isRight = recognition.given.value?.id === asked.wanted.id;
  return (
    <>
      <Answer
        question={asked}
        answer={answer}
        scheme={course.scheme.value}
        heading={(isRight ? text.right : text.wrong)(asked.wanted.name)}
        isMiss={!isRight}
      />
      <Button big kind="primary" onClick={() => recognition.next()}>
        {nextCase}
      </Button>
    </>
  );
}
