import type { JSX } from 'preact';
import type { PiecesLesson } from '../../../app/learn/pieces-lesson.ts';
import { SOLVED } from '../../../cube/cube.ts';
import { colours } from '../../../cube/scheme.ts';
import { kindAt, pieceAt, type Question, QUESTIONS } from '../../../learn/course/pieces-quiz.ts';
import { COURSE_TEXT } from '../../../text/en/course.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { LEARN_TEXT } from '../../../text/en/learn.ts';
import { FOLLOW_TEXT } from '../../../text/en/solve.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { type LearnProps, NextUnit, ToMap, NameAndCount } from '../parts.tsx';
import './SlidesView.css';

export function PiecesView({ screen }: LearnProps): JSX.Element {
  const { pieces } = screen.basics;
  const { input } = useApp();
  const text = useText(LEARN_TEXT).pieces;
  const { next } = useText(FOLLOW_TEXT);
  const [name] = useText(COURSE_TEXT).units.pieces;
  const question = pieces.question.value;
  const goOn = (
    <Button
      big
      kind={pieces.isRight.value ? 'primary' : undefined}
      onClick={() => input.send({ type: 'next' })}
    >
      {pieces.isRight.value ? next : text.showMe}
    </Button>
  );
  const pageTop = (
    <ToMap screen={screen}>
      {question && <NameAndCount name={name} at={pieces.index.value + 1} of={QUESTIONS.length} />}
    </ToMap>
  );
  return (
    <CubeLayout
      pageTop={pageTop}
      tools
      actions={question ? goOn : <NextUnit screen={screen} after="pieces" />}
    >
      <div class="slide-words quiz stack" aria-live="polite">
        {question ? <Asking pieces={pieces} question={question} /> : <h2>{text.done}</h2>}
      </div>
    </CubeLayout>
  );
}

function Asking({ pieces, question }: { pieces: PiecesLesson; question: Question }): JSX.Element {
  const text = useText(LEARN_TEXT).pieces;
  const names = useText(COLOUR_NAMES);
  const { stickers, scheme } = pieces.game;
  const tapped = pieces.tapped.value;
  const wanted = (question.piece ?? []).map((home) => names[colours(SOLVED, scheme.value)[home]]);
  const missed = (place: number): string =>
    question.ask === 'home'
      ? text.notThere
      : text.thatIs(
          kindAt(place),
          pieceAt(place).map((side) => names[stickers.value[side]]),
        );
  const remark = tapped === undefined ? text.look : missed(tapped);
  const isShown = pieces.isShown.value;
  const lesson = (
    <p data-right={isShown ? undefined : true}>
      {isShown ? text.shown : text.praise} {text.right[question.ask]}
    </p>
  );
  return (
    <>
      <h2>{text.ask[question.ask](wanted)}</h2>
      {pieces.isRight.value ? lesson : <p class="muted">{remark}</p>}
    </>
  );
}
