import type { JSX } from 'preact';
import { type Case, cubeSolvedBy } from '../../learn/cases/cases.ts';
import { LAST_LAYER_CASES } from '../../learn/cases/last-layer.ts';

import { format } from '../../notation/format.ts';
import { weakness } from '../../practice/pickers.ts';
import { formatResult } from '../../practice/solve.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { MovesDrawer } from '../cube/MovesDrawer.tsx';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/Field.tsx';
import { CasePicture } from '../ui/Picture.tsx';
import './DrillView.css';
import { type PracticeProps, PracticeTop } from './PracticeTop.tsx';

export function DrillView({ practice }: PracticeProps): JSX.Element {
  const { drill } = practice;
  const text = useText(PRACTICE_TEXT);
  const { isAsking } = drill;
  const action = (
    <Button
      big
      kind={isAsking ? undefined : 'primary'}
      unavailable={!isAsking && practice.choices.value.cases.length === 0}
      onClick={() => (isAsking ? drill.giveUp() : drill.next())}
    >
      {isAsking ? text.giveUp : text.nextCase}
    </Button>
  );
  return (
    <CubeLayout
      tools
      actions={action}
      more={<Cases practice={practice} />}
      top={<PracticeTop practice={practice} />}
    >
      <Question practice={practice} />
    </CubeLayout>
  );
}

function Question({ practice: { drill, course } }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { wanted, result } = drill.question.value ?? {};
  return (
    <div class="question" aria-live="polite">
      {!wanted && <p>{text.choose}</p>}
      {wanted && !result && <h2 class="title">{text.solveIt[wanted.set === 'oll' ? 'oll' : 'pll']}</h2>}
      {wanted && result && (
        <>
          <h2 class={result.right ? 'large' : 'large error'}>
            {text[result.right ? 'right' : 'wrong'](formatResult(result.ms))} · {wanted.name}
          </h2>
          <p class="notation" translate={false}>
            {format(course.algorithmFor(wanted))}
          </p>
        </>
      )}
    </div>
  );
}

function Cases({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const idsOf = (wanted: string): string[] =>
    LAST_LAYER_CASES.filter(({ set }) => set === wanted).map(({ id }) => id);
  return (
    <>
      <MovesDrawer game={practice.drill.game} />
      <Select
        label={text.picker}
        value={practice.choices.value.picker}
        options={text.pickers}
        onChange={(picker) => practice.choose({ picker })}
      />
      <div class="buttons">
        {['oll', 'pll'].map((set) => (
          <Button key={set} onClick={() => practice.addCases(idsOf(set))}>
            {text.all(set.toUpperCase())}
          </Button>
        ))}
        <Button onClick={() => practice.choose({ cases: [] })}>{text.none}</Button>
      </div>
      <div class="cases small">
        {LAST_LAYER_CASES.toSorted((a, b) => b.set.localeCompare(a.set)).map((each) => (
          <CaseButton key={each.id} each={each} practice={practice} />
        ))}
      </div>
    </>
  );
}

function CaseButton({ each, practice }: PracticeProps & { each: Case }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const weak = weakness(each.id, practice.drill.records.value);
  const words = `${each.name}, ${text.weakness(weak === undefined ? undefined : Math.round(100 * weak))}`;
  return (
    <button
      type="button"
      aria-pressed={practice.choices.value.cases.includes(each.id)}
      aria-label={words}
      title={words}
      style={weak === undefined ? undefined : { '--strength': `oklch(0.68 0.19 ${150 - 125 * weak})` }}
      onClick={() => practice.toggleCase(each.id)}
    >
      <CasePicture
        cube={cubeSolvedBy(practice.course.algorithmFor(each))}
        scheme={practice.course.scheme.value}
        stage={each.stage}
      />
      {each.id.slice(4)}
    </button>
  );
}
