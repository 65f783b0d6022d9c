import type { JSX } from 'preact';
import { type Case, idInSet } from '../../../methods/cases.ts';
import { cubeSolvedBy } from '../../../methods/algorithms.ts';

import { weakness } from '../../../practice/pickers.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { CornerFilter, GroupFilter, SetFilter } from '../../cube/CaseFilters.tsx';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import { CasePicture } from '../../ui/Picture.tsx';
import { Segments } from '../../ui/controls/Segments.tsx';
import { useGrowingList } from '../../ui/useGrowingList.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

/** How to drill, and which cases. */
export function Cases({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);

  return (
    <>
      <Borrowed practice={practice} />
      <DrillMode practice={practice} />
      <Select
        label={text.picker}
        value={practice.choices.value.picker}
        options={text.pickers}
        onChange={(chosen) => practice.choose({ picker: chosen })}
      />
      <CaseGrid practice={practice} />
    </>
  );
}

/** A smart cube leaves no choice. */
export function DrillMode({ practice }: PracticeProps): JSX.Element | null {
  const text = useText(PRACTICE_TEXT);
  if (practice.drill.smart.isInUse.value) return null;
  return (
    <Segments
      label={text.mode}
      value={practice.choices.value.drillMode}
      options={text.modes}
      onChange={(drillMode) => practice.choose({ drillMode })}
    />
  );
}

function CaseGrid({ practice }: PracticeProps): JSX.Element {
  const { course, schedule } = practice;
  const { browser } = practice.drill;

  const [inView, end] = useGrowingList(browser.cases.value);
  return (
    <div class="stack tight">
      <SetFilter sets={schedule.sets.value} value={browser.set.value} onChange={(set) => browser.show(set)} />
      <GroupFilter browser={browser} />
      <CornerFilter browser={browser} scheme={course.scheme.value} />
      <BulkChoice practice={practice} />
      <div class="cases small">
        {inView.map((each) => (
          <CaseButton key={each.id} each={each} practice={practice} />
        ))}
      </div>
      {end}
    </div>
  );
}

function BulkChoice({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const ids = practice.drill.browser.cases.value.map(({ id }) => id);
  return (
    <>
      <div class="buttons">
        <Button singlePress onClick={() => practice.toggleCases(ids)}>
          {(practice.hasChosen(ids) ? text.dropThese : text.addThese)(ids.length)}
        </Button>
        <Button onClick={() => practice.choose({ cases: ids })}>{text.onlyThese}</Button>
        <Button onClick={() => practice.choose({ cases: [] })}>{text.none}</Button>
      </div>
      <p class="small muted" aria-live="polite">
        {text.chosen(practice.choices.value.cases.length)}. {text.strengths}
      </p>
    </>
  );
}

/** While a shortcut's cases are drilled, the grid below still shows the person's own. */
function Borrowed({ practice: { drill } }: PracticeProps): JSX.Element | null {
  const text = useText(PRACTICE_TEXT);
  const ids = drill.cases.borrowed.value;
  if (!ids) return null;
  return (
    <div class="card stack tight small">
      <p>{text.borrowed(ids)}</p>
      <Button onClick={() => drill.borrow(undefined)}>{text.ownCases}</Button>
    </div>
  );
}

function CaseButton({ each, practice }: PracticeProps & { each: Case }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const weak = weakness(each.id, practice.store.records.value);
  const words = `${each.name}, ${text.weakness(weak === undefined ? undefined : Math.round(100 * weak))}`;
  return (
    <button
      type="button"
      aria-pressed={practice.choices.value.cases.includes(each.id)}
      aria-label={words}
      title={words}
      style={weak === undefined ? undefined : { '--strength': `oklch(0.68 0.19 ${150 - 125 * weak})` }}
      onClick={() => practice.toggleCases([each.id])}
    >
      <OwnCasePicture each={each} practice={practice} />
      {idInSet(each)}
    </button>
  );
}

/** At the angle from which the learner's algorithm starts. */
export function OwnCasePicture({ each, practice: { course } }: PracticeProps & { each: Case }): JSX.Element {
  return (
    <CasePicture
      cube={cubeSolvedBy(course.algorithmFor(each), each.from)}
      scheme={course.scheme.value}
      goal={each.to}
      of={each}
    />
  );
}
