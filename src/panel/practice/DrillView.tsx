import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { SCHEMES } from '../../cube/scheme.ts';
import { format } from '../../notation/format.ts';
import { weakness } from '../../practice/pickers.ts';
import { formatResult } from '../../practice/solve.ts';
import { cubeOf, LAST_LAYER_CASES, type LastLayerCase } from '../../learn/last-layer.ts';
import { algorithmMoves } from '../../learn/position.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { CasePicture } from '../CasePicture.tsx';
import { Select } from '../Select.tsx';
import { useText } from '../services.ts';
import type { Practice } from './practice.ts';

/** A shop cube with yellow on top, as case sheets show it. */
const YELLOW_UP = [3, 4, 2, 0, 1, 5].map((face) => SCHEMES.wca[face]);

export function DrillView({ practice }: { practice: Practice }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { picker, cases } = practice.choices.value;
  useEffect(() => void practice.drill.load(), [practice]);
  const withAll = (wanted: string): string[] => [
    ...new Set([...cases, ...LAST_LAYER_CASES.filter(({ set }) => set === wanted).map(({ id }) => id)]),
  ];
  return (
    <>
      <Question practice={practice} />
      <Select
        label={text.picker}
        value={picker}
        options={text.pickers}
        onChange={(name) => practice.choose({ picker: name })}
      />
      <div class="buttons">
        {['oll', 'pll'].map((set) => (
          <button key={set} type="button" onClick={() => practice.choose({ cases: withAll(set) })}>
            {text.all(set.toUpperCase())}
          </button>
        ))}
        <button type="button" onClick={() => practice.choose({ cases: [] })}>
          {text.none}
        </button>
      </div>
      <div class="cases">
        {LAST_LAYER_CASES.toSorted((a, b) => b.set.localeCompare(a.set)).map((each) => (
          <Case key={each.id} each={each} practice={practice} />
        ))}
      </div>
    </>
  );
}

function Question({ practice: { drill, choices } }: { practice: Practice }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { wanted, result } = drill.question.value ?? {};
  const isOpen = wanted && !result;
  return (
    <div class="card row">
      <div class="grow" aria-live="polite">
        {!wanted && <p>{text.choose}</p>}
        {isOpen && <p>{text.solveIt[wanted.set]}</p>}
        {wanted && result && (
          <>
            <p class={result.right ? undefined : 'error'}>
              <b>{text[result.right ? 'right' : 'wrong'](formatResult(result.ms))}</b> · {wanted.name}
            </p>
            <p class="notation" translate={false}>
              {format(algorithmMoves(wanted.algorithm))}
            </p>
          </>
        )}
      </div>
      <button
        type="button"
        class={isOpen ? undefined : 'primary'}
        aria-disabled={!isOpen && choices.value.cases.length === 0}
        onClick={() => (isOpen ? drill.judge(false) : drill.next())}
      >
        {isOpen ? text.giveUp : text.nextCase}
      </button>
    </div>
  );
}

function Case({ each, practice }: { each: LastLayerCase; practice: Practice }): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { cases } = practice.choices.value;
  const chosen = cases.includes(each.id);
  const weak = weakness(each.id, practice.drill.records.value);
  const words = `${each.name}, ${text.weakness(weak === undefined ? undefined : Math.round(100 * weak))}`;
  return (
    <button
      type="button"
      aria-pressed={chosen}
      aria-label={words}
      title={words}
      style={weak === undefined ? undefined : { '--strength': `oklch(0.68 0.19 ${150 - 125 * weak})` }}
      onClick={() =>
        practice.choose({ cases: chosen ? cases.filter((id) => id !== each.id) : [...cases, each.id] })
      }
    >
      <CasePicture cube={cubeOf(each)} scheme={YELLOW_UP} onlyTop={each.set === 'oll'} />
      {each.id.slice(4)}
    </button>
  );
}
