import type { JSX } from 'preact';
import type { MethodName } from '../../../methods/methods.ts';
import { COACH_TEXT } from '../../../text/en/coach.ts';
import { METHOD_NAMES } from '../../../text/en/steps.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { optionsOf } from '../../ui/controls/Field.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import { CaseTables } from './CaseTables.tsx';
import './Coach.css';
import { FindingCard } from './FindingCard.tsx';
import { StepTrends } from './StepTrends.tsx';

export function Coach({ practice }: PracticeProps): JSX.Element {
  const text = useText(COACH_TEXT);
  const { coach } = practice;
  const [findings, lacks] = [coach.findings.value, coach.lacks.value];
  return (
    <section class="coach stack" aria-label={text.title}>
      <header>
        <h2 class="large">{text.title}</h2>
        <MethodChoice practice={practice} />
      </header>
      <Summary practice={practice} />
      {findings && findings.length > 0 && (
        <ol class="findings">
          {findings.map((finding, at) => (
            <FindingCard key={at} finding={finding} isFirst={at === 0} practice={practice} />
          ))}
        </ol>
      )}
      {lacks && (
        <div class="coach-offer coach-card">
          <p>{text.lacks[lacks]}</p>
          {lacks === 'phases' && <Button onClick={() => coach.timePhases()}>{text.timePhases}</Button>}
        </div>
      )}
      <StepTrends practice={practice} />
      <CaseTables practice={practice} />
    </section>
  );
}

function MethodChoice({ practice }: PracticeProps): JSX.Element {
  const text = useText(COACH_TEXT);
  const names = useText(METHOD_NAMES);
  const { method } = practice.choices.value;
  const seen = method ? undefined : practice.coach.seenMethod.value;
  const options = { '': seen ? text.seen(names[seen]) : text.notNamed, ...names };
  const choose = (chosen: MethodName | ''): void => practice.choose({ method: chosen || undefined });
  return (
    <select
      class="input"
      aria-label={text.method}
      value={method ?? ''}
      onChange={(event) => choose(event.currentTarget.value as MethodName | '')}
    >
      {optionsOf(Object.entries(options))}
    </select>
  );
}

function Summary({ practice: { coach, analyses } }: PracticeProps): JSX.Element {
  const text = useText(COACH_TEXT);
  const names = useText(METHOD_NAMES);
  const [form, figures, waiting] = [coach.form.value, coach.figures.value, analyses.waiting.value];
  const sentences = [
    form && text.form(form.count, form.low, form.high),
    form?.change !== undefined && text.change(form.change, form.count),
    figures.length > 0 && text.basis(figures.length, names[figures[0].method]),
    coach.findings.value?.length === 0 && text.nothing,
    waiting > 0 && text.reading(waiting),
  ];
  return <p class="small muted">{sentences.filter(Boolean).join(' ')}</p>;
}
