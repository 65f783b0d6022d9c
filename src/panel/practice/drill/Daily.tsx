// What the drill shows while it asks the day's cases.
import type { JSX } from 'preact';
import { NO_SET } from '../../../app/memory/schedule.ts';
import { MEMORY_TEXT } from '../../../text/en/memory.ts';
import { PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useDailyCounts } from '../../memory/Entries.tsx';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';

import type { PracticeProps } from '../PracticeTop.tsx';
import { Answer } from './Answer.tsx';
import { DrillMode } from './Cases.tsx';

export function NewCase({ practice: { drill, course } }: PracticeProps): JSX.Element | null {
  const text = useText(MEMORY_TEXT);
  const [asked, answer] = [drill.asked.value, drill.shownAnswer.value];
  if (!asked || !answer) return null;
  return (
    <div class="drill-new">
      <Answer
        question={asked}
        answer={answer}
        scheme={course.scheme.value}
        heading={text.newCase(asked.wanted.name)}
      />
    </div>
  );
}

export function DailyChoices({ practice }: PracticeProps): JSX.Element {
  const { schedule, drill } = practice;
  const text = useText(MEMORY_TEXT);
  const { ownCases } = useText(PRACTICE_TEXT);
  const sets = schedule.sets.value.map(({ id, name }) => [id, name ?? id.toUpperCase()]);
  return (
    <>
      <p role="status">
        <b>{text.today}</b> <span class="muted">{useDailyCounts(schedule)}</span>
      </p>
      <DrillMode practice={practice} />
      <Select
        label={text.learning}
        value={schedule.learning.value}
        options={{ ...Object.fromEntries(sets), [NO_SET]: text.noSet }}
        onChange={(set) => drill.learn(set)}
      />
      <Dropping practice={practice} />
      <Button onClick={() => practice.openPage('drills')}>{ownCases}</Button>
    </>
  );
}

/** Only a case whose name is on show can be dropped, so that the button gives no answer away. */
function Dropping({ practice: { drill, schedule } }: PracticeProps): JSX.Element {
  const text = useText(MEMORY_TEXT);
  const [asked, dropped] = [drill.asked.value, schedule.dropped.value];
  const verdict = asked && !drill.isReal.value ? undefined : drill.results.verdict.value;
  const named = (asked?.isNew ? asked : verdict)?.wanted;
  return (
    <>
      {named && !dropped.includes(named) && (
        <Button singlePress onClick={() => drill.drop(named.id)}>
          {text.drop(named.name)}
        </Button>
      )}
      {dropped.length > 0 && (
        <div class="buttons">
          {dropped.map(({ id, name }) => (
            <Button key={id} singlePress onClick={() => schedule.bringBack(id)}>
              {text.bringBack(name)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
