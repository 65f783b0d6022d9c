import type { JSX } from 'preact';
import type { Question } from '../../../app/practice/drill/question.ts';
import type { Scheme } from '../../../cube/scheme.ts';
import { format } from '../../../notation/format.ts';
import type { DrillAnswer } from '../../../practice/drill-case.ts';
import { CasePicture } from '../../ui/Picture.tsx';
import './Answer.css';

interface Props {
  readonly question: Question;
  readonly answer: DrillAnswer;
  readonly scheme: Scheme;
  readonly heading: string;
  readonly isMiss?: boolean;
}

/** The case at the angle at which it came up, and its algorithm, with the turns of the top before and after in brackets. */
export function Answer({ question: { cube, wanted }, answer, scheme, heading, isMiss }: Props): JSX.Element {
  const { before, algorithm, after } = answer;
  return (
    <div class="drill-answer">
      <CasePicture cube={cube} scheme={scheme} goal={wanted.to} of={wanted} />
      <h2 class={isMiss ? 'large error' : 'large'}>{heading}</h2>
      <p class="notation" data-testid="answer" translate={false}>
        {before.length > 0 && <span class="muted">({format(before)}) </span>}
        {format(algorithm)}
        {after.length > 0 && <span class="muted"> ({format(after)})</span>}
      </p>
    </div>
  );
}
