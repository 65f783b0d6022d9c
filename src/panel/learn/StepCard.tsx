import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { apply } from '../../cube/cube.ts';
import { isRotation } from '../../cube/move.ts';
import type { Overlay } from '../../game/view.ts';
import { formatMove } from '../../notation/format.ts';
import type { Lesson, Stage } from '../../solve/lesson.ts';
import { finishedIn, Position } from '../../learn/position.ts';
import { moveInWords } from '../../text/cube.ts';
import { LEARN_TEXT } from '../../text/page/learn.ts';
import { type Explanation, explainLesson } from '../../text/lesson.ts';
import { showOnArrival } from '../actions.ts';
import { CasePicture } from '../CasePicture.tsx';
import { useServices, useText } from '../services.ts';
import { useOverlay } from '../useOverlay.ts';
import { ALL_HINTS, type Tutor } from './tutor.ts';

export function StepCard({ tutor }: { tutor: Tutor }): JSX.Element | null {
  const { look, language } = useServices();
  const text = useText(LEARN_TEXT);
  const told = usePointing(tutor);
  const { step, done = 0 } = tutor.current.value ?? {};
  if (!step?.lesson) return null;
  const { subject, situation, parts } = explainLesson(
    step.stage as Stage,
    step.lesson,
    look.value.scheme,
    language.value,
  );
  const lined = apply(step.lesson.cube, parts[0].isAlgorithm ? [] : parts[0].moves);
  return (
    <>
      <Controls tutor={tutor} />
      <div class="row lesson" aria-live="polite">
        <div class="grow">
          <p>
            <b>{told > 0 ? subject : text.trying}</b>
          </p>
          {told > 1 && <p>{situation}</p>}
        </div>
        {told > 1 && /^(top|oll|pll)/.test(step.stage) && (
          <CasePicture cube={lined} scheme={look.value.scheme} onlyTop={/cross|face|oll/.test(step.stage)} />
        )}
      </div>
      {told === ALL_HINTS && <Parts parts={parts} done={done} />}
    </>
  );
}

function Controls({ tutor }: { tutor: Tutor }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const { trying, hints } = tutor;
  const next = tutor.current.value?.next;
  const asking = tutor.told.value < ALL_HINTS;
  return (
    <div class="buttons wrap">
      <button type="button" class={trying.value ? undefined : 'primary'} onClick={() => tutor.show()}>
        {text.show}
      </button>
      <button type="button" onClick={() => (trying.value = !trying.value)}>
        {trying.value ? text.tellAll : text.tryIt}
      </button>
      <BackButton tutor={tutor} />
      {asking && (
        <button type="button" class="primary" onClick={() => hints.value++}>
          {text.hints[hints.value]}
        </button>
      )}
      {trying.value && next && isRotation(next) && (
        <button type="button" onClick={() => tutor.show(1)}>
          {text.rotate}
        </button>
      )}
    </div>
  );
}

export function BackButton({ tutor }: { tutor: Tutor }): JSX.Element {
  const earlier = tutor.plan.value && tutor.earlier();
  return (
    <button type="button" aria-disabled={!earlier} onClick={() => earlier && tutor.returnTo(earlier)}>
      {useText(LEARN_TEXT).back}
    </button>
  );
}

function Parts({ parts, done }: { parts: Explanation['parts']; done: number }): JSX.Element {
  const { language } = useServices();
  let count = 0;
  return (
    <ol class="parts">
      {parts.map(({ label, isAlgorithm, moves, why }, at) => (
        <li key={at} class={isAlgorithm ? 'algorithm' : undefined}>
          <span class="label">{label}</span>
          <span class="notation" translate={false}>
            {moves.map((move) => (
              <b
                key={count}
                title={moveInWords(move, language.value)}
                ref={count === done && done > 0 ? showOnArrival : undefined}
                aria-current={count++ === done}
              >
                {formatMove(move)}
              </b>
            ))}
          </span>{' '}
          <span class="muted">{why}</span>
        </li>
      ))}
    </ol>
  );
}

/** Points the step out on the 3D cube, as far as it has been told. Gives the number of hints that are out. */
function usePointing(tutor: Tutor): number {
  const { session, view } = useServices();
  const told = tutor.told;
  const lesson = useComputed(() => (told.value > 0 ? tutor.current.value?.step.lesson : undefined));
  // The camera comes round for the piece, and goes home once the turning begins, where R is on the right.
  const atStart = useComputed(() => tutor.current.value?.done === 0 && !session.busy.value);
  useOverlay(() => {
    const arrow = told.value === ALL_HINTS ? tutor.current.value?.next : undefined;
    return lesson.value && { arrow, emphasis: emphasisOf(lesson.value, session.queue.shown.value) };
  });
  useSignalEffect(() => {
    const pieces = lesson.value?.pieces ?? [];
    if (atStart.value && pieces.length > 0 && pieces.length <= 2 && pieces[0].length > 1)
      view.value?.reveal(pieces.flat());
    else view.value?.act('home-view');
  });
  return told.value;
}

/** The pieces and their places are ringed; they, the centres and finished work keep their colours. */
function emphasisOf({ cube, pieces }: Lesson, shown: Lesson['cube']): Overlay['emphasis'] {
  const stickers = pieces.flat().map((place) => cube[place]);
  const position = new Position(shown);
  const targets = stickers.map((sticker) => position.seen[position.placeOf(sticker)]);
  const finished = finishedIn(cube);
  return (place, sticker) => ({
    dim: place % 9 !== 4 && !stickers.includes(sticker) && !finished.includes(sticker),
    ring: pieces.length <= 2 && (stickers.includes(sticker) || targets.includes(place)),
  });
}
