import type { JSX } from 'preact';
import type { Repair } from '../../cube/repairs.ts';
import type { Colour } from '../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../text/cube.ts';
import { cubeMessage } from '../../text/legality.ts';
import { PAINT_TEXT, repairInWords } from '../../text/page/paint.ts';
import { showOnArrival } from '../actions.ts';
import { useServices, useText } from '../services.ts';
import type { Painting } from './painting.ts';

/** How the draft stands: unfinished, real, or impossible and what would mend it. */
export function Verdict({ painting }: { painting: Painting }): JSX.Element {
  const { language } = useServices();
  const [text, names] = [useText(PAINT_TEXT), useText(COLOUR_NAMES)];
  const [verdict, { letters, conflicts }] = [painting.verdict.value, painting.completion.value];
  const blanks = letters.filter((letter) => !letter).length;
  if (verdict?.read.ok) return <p class="muted">{text.legal}</p>;
  if (!verdict && conflicts.length === 0)
    return <p class="muted">{blanks >= 48 ? text.how : text.toGo(blanks)}</p>;
  const nameOf = (letter: string): string => names[letter as Colour];
  return (
    <div class="fields">
      <p class="error" role="alert" ref={showOnArrival}>
        {verdict?.read.ok === false
          ? cubeMessage(verdict.letters, verdict.read.error, language.value, nameOf)
          : text.conflict}
      </p>
      {painting.repairs.value.length > 0 && <Repairs painting={painting} />}
    </div>
  );
}

function Repairs({ painting }: { painting: Painting }): JSX.Element {
  const { language } = useServices();
  const text = useText(PAINT_TEXT);
  const repairs = painting.repairs.value;
  const consider = (repair?: Repair<Colour>) => (): void => {
    painting.considered.value = repair;
  };
  return (
    <div class="repairs fields" ref={repairs.length <= 2 ? showOnArrival : undefined}>
      <p>{repairs.length === 1 ? text.oneRepair : text.repairs}</p>
      {repairs.map((repair) => (
        <button
          key={repair.letters.join('')}
          type="button"
          onClick={() => painting.replace(repair.letters)}
          onPointerEnter={consider(repair)}
          onFocus={consider(repair)}
          onPointerLeave={consider()}
          onBlur={consider()}
        >
          {repairInWords(repair, language.value)}
        </button>
      ))}
    </div>
  );
}
