import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { stagesOf } from '../../app/services/analyse.ts';
import { halfTurns, quarterTurns, sliceTurns } from '../../cube/metrics.ts';
import type { Cycle } from '../../learn/effect.ts';
import { cubeSolvedBy } from '../../methods/algorithms.ts';
import { findCase, idAndName } from '../../methods/cases.ts';
import { format } from '../../notation/format.ts';
import { cycleInWords } from '../../text/analysis.ts';
import { METHOD_NAMES, STEP_NAMES } from '../../text/en/steps.ts';
import { ANALYSIS_TEXT, STUDIO_TEXT } from '../../text/en/studio.ts';
import { useLanguage, useText } from '../page.ts';
import { Switch } from '../ui/controls/Field.tsx';
import { CasePicture } from '../ui/Picture.tsx';
import type { StudioProps } from './Editor.tsx';

export function EffectView({ studio }: StudioProps): JSX.Element {
  const language = useLanguage();
  const text = useText(STUDIO_TEXT);
  const analysis = useText(ANALYSIS_TEXT);
  const { moves } = studio.editor.parsed.value;
  const { order } = studio.effect.value;
  if (moves.length === 0) return <p class="muted">{text.nothingYet}</p>;
  const figures = {
    HTM: halfTurns(moves),
    QTM: quarterTurns(moves),
    STM: sliceTurns(moves),
    ETM: moves.length,
  };
  return (
    <div class="stack" data-testid="analysis">
      <dl class="studio-figures">
        {Object.entries({ ...figures, [analysis.order]: order }).map(([name, figure]) => (
          <div key={name} title={name === analysis.order ? analysis.repeats(order) : undefined}>
            <dt class="small muted">{name}</dt>
            <dd class="large">{figure.toLocaleString(language)}</dd>
          </div>
        ))}
      </dl>
      <Cases studio={studio} />
      <Stages studio={studio} />
      <Unsolved studio={studio} />
      <Cycles studio={studio} />
    </div>
  );
}

function Stages({ studio }: StudioProps): JSX.Element | null {
  const text = useText(ANALYSIS_TEXT);
  const { moves, start } = studio.editor.parsed.value;
  const [methods, names] = [useText(METHOD_NAMES), useText(STEP_NAMES)];
  const { method, stages } = useMemo(() => stagesOf(moves, start), [moves, start]);
  if (!method) return null;
  return (
    <section class="stack tight">
      <h2>
        {text.stages} <span class="muted">{methods[method]}</span>
      </h2>
      <dl class="studio-stages small">
        {stages.map((each) => (
          <div key={each.stage}>
            <dt>
              <b>{findCase(each.case ?? '')?.id ?? names[each.stage]}</b>{' '}
              <span class="muted">{each.stm} STM</span>
            </dt>
            <dd class="notation" translate={false}>
              {each.moves || '–'}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Cycles({ studio }: StudioProps): JSX.Element {
  const language = useLanguage();
  const text = STUDIO_TEXT[language];
  const { cycles, rotation } = studio.effect.value.moved;
  return (
    <section class="stack tight small">
      <h2>{text.moved}</h2>
      <Switch label={text.onCube} on={studio.showsCycles.value} onChange={(on) => studio.showCycles(on)} />
      <CycleList cycles={cycles} />
      {cycles.length === 0 && <p>{text.noPieces}</p>}
      {rotation.length > 0 && <p class="muted">{ANALYSIS_TEXT[language].rotation(format(rotation))}</p>}
    </section>
  );
}

function Unsolved({ studio }: StudioProps): JSX.Element | null {
  const text = useText(STUDIO_TEXT);
  const cycles = studio.unsolved.value;
  if (!cycles) return null;
  if (cycles.length === 0) return <p class="small">{text.endsSolved}</p>;
  return (
    <section class="stack tight small">
      <h2>{text.unsolved}</h2>
      <CycleList cycles={cycles} />
    </section>
  );
}

function CycleList({ cycles }: { cycles: readonly Cycle[] }): JSX.Element {
  const language = useLanguage();
  return (
    <ul class="stack tight">
      {cycles.map((cycle) => {
        const [pieces, turn] = cycleInWords(cycle, language);
        return (
          <li key={pieces}>
            <span class="notation" translate={false}>
              {pieces}
            </span>{' '}
            <span class="muted">{turn}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** The first case has the picture, and those of other sets are named under it. */
function Cases({ studio }: StudioProps): JSX.Element | null {
  const text = useText(STUDIO_TEXT);
  const { solves, cases } = studio.effect.value;
  const first = solves ?? cases.at(0);
  if (!first) return null;
  const cube = cubeSolvedBy(studio.editor.parsed.value.moves, first.from);
  return (
    <div class="studio-case row">
      <CasePicture cube={cube} scheme={studio.game.scheme.value} goal={first.to} />
      <div>
        <b>{text.solvesCase(idAndName(first))}</b>
        <p class="small muted">{cases.flatMap((each) => (each === first ? [] : each.id)).join(' · ')}</p>
      </div>
    </div>
  );
}
