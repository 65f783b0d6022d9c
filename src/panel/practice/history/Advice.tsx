import type { ComponentChildren, JSX } from 'preact';
import { casesIn } from '../../../methods/cases.ts';
import { SPEED_STEPS, type SpeedStage } from '../../../methods/methods.ts';
import {
  type CrossAdvice,
  FEWEST_SOLVES,
  FEWEST_TRIES,
  type PauseAdvice,
  type PhaseAdvice,
  type WeakCase,
} from '../../../practice/insight/advice.ts';
import { SPLIT_NAMES } from '../../../text/cube.ts';
import { ADVICE_TEXT } from '../../../text/en/practice.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { OwnCasePicture } from '../drill/Cases.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';
import './Advice.css';

export function Advice({ practice }: PracticeProps): JSX.Element {
  const text = useText(ADVICE_TEXT);
  const { phases, pauses, cross, cases } = practice.sessions.advice.value;
  const wanting = [
    !phases && text.needs.phases(FEWEST_SOLVES),
    !pauses && text.needs.moves(FEWEST_SOLVES),
    !cases && text.needs.cases(FEWEST_TRIES),
  ].filter((need) => need !== false);
  return (
    <section class="advice" aria-label={text.title}>
      <h2 class="large">{text.title}</h2>
      {phases && <Phases advice={phases} practice={practice} />}
      {cases && <WeakCases cases={cases} practice={practice} />}
      {pauses && <Pauses advice={pauses} practice={practice} />}
      {cross && <Cross advice={cross} practice={practice} />}
      {wanting.length > 0 && (
        <div class="advice-wanting small">
          <p>{phases || cases ? text.forMore : text.tooLittle}</p>
          <ul class="muted">
            {wanting.map((need) => (
              <li key={need}>{need}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(1);
}

function Finding({
  title,
  count,
  children,
}: {
  title: string;
  count?: number;
  children: ComponentChildren;
}): JSX.Element {
  const text = useText(ADVICE_TEXT);
  return (
    <div class="finding">
      <h3 class="row">
        <span class="grow">{title}</span>
        {count && <span class="small muted">{text.from(count)}</span>}
      </h3>
      {children}
    </div>
  );
}

function Train({ phase, practice }: PracticeProps & { phase: SpeedStage }): JSX.Element {
  const { navigation } = useApp();
  const go = (): void => {
    const { trainer, set } = SPEED_STEPS.filter(({ name }) => name === phase)[0];
    if (trainer) navigation.go('learn', { trainer });
    else if (set) practice.drillOnly(casesIn(set).map(({ id }) => id));
  };
  return <Button onClick={go}>{useText(ADVICE_TEXT).train[phase]}</Button>;
}

function Phases({
  advice: { count, phases, slowest },
  practice,
}: PracticeProps & { advice: PhaseAdvice }): JSX.Element {
  const text = useText(ADVICE_TEXT);
  const slow = phases.find(({ phase }) => phase === slowest);
  const most = Math.max(...phases.flatMap(({ ms, usualMs }) => [ms, usualMs]));
  return (
    <Finding title={text.phases} count={count}>
      <p>
        {slow
          ? text.slowest(SPLIT_NAMES[slow.phase], seconds(slow.ms), seconds(slow.usualMs))
          : text.balanced}
      </p>
      <ul class="phase-bars small">
        {phases.map(({ phase, ms, usualMs }) => (
          <li
            key={phase}
            data-slow={phase === slowest}
            style={{ '--own': ms / most, '--usual': usualMs / most }}
          >
            <span>{SPLIT_NAMES[phase]}</span>
            <i />
            <b>{seconds(ms)}</b>
            <span class="muted">{text.usual(seconds(usualMs))}</span>
          </li>
        ))}
      </ul>
      <div class="buttons">{slowest && <Train phase={slowest} practice={practice} />}</div>
    </Finding>
  );
}

function Pauses({
  advice: { count, worst },
  practice,
}: PracticeProps & { advice: PauseAdvice }): JSX.Element {
  const text = useText(ADVICE_TEXT);
  return (
    <Finding title={text.pauses} count={count}>
      <p>{worst ? text.pausing(SPLIT_NAMES[worst.phase], seconds(worst.ms)) : text.noPauses}</p>
      {worst && (
        <div class="buttons">
          <Button onClick={() => practice.watch(worst.longest.replay, worst.longest.after)}>
            {text.longest(seconds(worst.longest.ms))}
          </Button>
          <Train phase={worst.phase} practice={practice} />
        </div>
      )}
    </Finding>
  );
}

function Cross({
  advice: { count, used, shortest, worst },
  practice,
}: PracticeProps & { advice: CrossAdvice }): JSX.Element {
  const text = useText(ADVICE_TEXT);
  return (
    <Finding title={text.cross} count={count}>
      <p>{text.crossLength(used.toFixed(1), shortest.toFixed(1))}</p>
      {worst && (
        <div class="buttons">
          <Button onClick={() => practice.watch(worst.replay, 0)}>
            {text.worstCross(worst.cross.used, worst.cross.shortest)}
          </Button>
          <Train phase="cross" practice={practice} />
        </div>
      )}
    </Finding>
  );
}

function WeakCases({ cases, practice }: PracticeProps & { cases: readonly WeakCase[] }): JSX.Element {
  const text = useText(ADVICE_TEXT);
  return (
    <Finding title={text.cases}>
      {cases.length === 0 && <p>{text.noWeakCase}</p>}
      {cases.map(({ each, reason, ms }) => (
        <button
          key={each.id}
          type="button"
          class="weak-case row"
          onClick={() => practice.drillOnly([each.id])}
        >
          <OwnCasePicture each={each} practice={practice} />
          <span class="grow">
            <b>{each.name}</b> <span class="small muted">{text.reasons[reason](seconds(ms))}</span>
          </span>
        </button>
      ))}
    </Finding>
  );
}
