import type { JSX } from 'preact';
import { destinationOf } from '../../../app/practice/coach.ts';
import { type Case, idInSet } from '../../../methods/cases.ts';
import type { Facts, Finding, Remedy } from '../../../practice/insight/finding.ts';
import { COACH_TEXT } from '../../../text/en/coach.ts';
import { STEP_NAMES } from '../../../text/en/steps.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { OwnCasePicture } from '../drill/Cases.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

type Text = typeof COACH_TEXT.en;

const MOST_PICTURES = 5;

export function FindingCard({
  finding,
  isFirst,
  practice,
}: PracticeProps & { finding: Finding; isFirst: boolean }): JSX.Element {
  const text = useText(COACH_TEXT);
  const names = useText(STEP_NAMES);
  const { navigation } = useApp();
  const { facts, saving, example, cases, remedy } = finding;
  const [title, evidence] = wordsOf(finding, 'step' in facts ? names[facts.step] : '', text);
  return (
    <li class="finding coach-card">
      <header>
        <h3>{title}</h3>
        {saving && (
          <p class="small muted">
            <b class="large">≈ {text.seconds(saving)}</b> {text.saving}
          </p>
        )}
      </header>
      <p>{evidence}</p>
      {cases && cases.length > 0 && <Pictures cases={cases} practice={practice} />}
      {(remedy ?? example) && (
        <div class="buttons">
          {remedy && (
            <Button
              kind={isFirst ? 'primary' : undefined}
              onClick={() => navigation.go(...destinationOf(remedy))}
            >
              {labelOf(remedy, text)}
            </Button>
          )}
          {example && (
            <Button onClick={() => practice.review(example.solve, example.index)}>{text.example}</Button>
          )}
        </div>
      )}
    </li>
  );
}

function wordsOf<Kind extends keyof Facts>(
  { kind, facts }: Finding<Kind>,
  step: string,
  text: Text,
): string[] {
  return text.findings[kind](facts, step);
}

function labelOf(remedy: Remedy, text: Text): string {
  if (remedy.kind === 'drill') return text.drill(remedy.cases.map(({ id }) => id));
  if (remedy.kind === 'trainer') return text.trainers[remedy.trainer];
  return remedy.kind === 'learn' ? text.learn(remedy.each.id) : text.lesson;
}

function Pictures({ cases, practice }: PracticeProps & { cases: readonly Case[] }): JSX.Element {
  const text = useText(COACH_TEXT);
  const { navigation } = useApp();
  return (
    <div class="finding-cases small muted">
      {cases.slice(0, MOST_PICTURES).map((each) => (
        <button
          key={each.id}
          type="button"
          aria-label={text.learn(each.id)}
          title={text.learn(each.id)}
          onClick={() => navigation.go(...destinationOf({ kind: 'learn', each }))}
        >
          <OwnCasePicture each={each} practice={practice} />
          {idInSet(each)}
        </button>
      ))}
    </div>
  );
}
