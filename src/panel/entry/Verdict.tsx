import type { JSX } from 'preact';
import type { Painter } from '../../app/entry/painter.ts';
import type { Colour } from '../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../text/en/cube.ts';
import { PAINT_TEXT } from '../../text/en/entry.ts';
import { cubeMessage } from '../../text/errors.ts';
import { repairInWords } from '../../text/repair.ts';
import { useLanguage, useText } from '../page.ts';
import { Swatch } from '../ui/Swatch.tsx';

/** How the draft stands: unfinished, impossible, or a cube that only its owner can say is theirs. */
export function Verdict({ painter }: { painter: Painter }): JSX.Element {
  const language = useLanguage();
  const text = useText(PAINT_TEXT);
  const verdict = painter.verdict.value;
  const { stickers, unsure } = painter.draft.value;
  if (verdict?.read.ok === false)
    return (
      <h2 class="error">
        <span role="alert">
          {cubeMessage(
            verdict.letters,
            verdict.read.error,
            language,
            (letter) => COLOUR_NAMES[language][letter as Colour],
          )}
        </span>
      </h2>
    );
  const question = unsure.length > 0 ? text.checkUnsure(unsure.length) : text.check;
  return (
    <>
      <h2>{verdict ? question : text.toGo(stickers.filter((colour) => !colour).length)}</h2>
      <p class="muted">{text.howToCheck}</p>
    </>
  );
}

/** Every small change that would make a real cube. None is ever chosen for the person. */
export function Repairs({ painter }: { painter: Painter }): JSX.Element {
  const language = useLanguage();
  const entered = painter.verdict.value?.letters ?? [];
  return (
    <div class="repairs stack tight small">
      <p>{useText(PAINT_TEXT).repairs}</p>
      {painter.repairs.value.map((repair) => (
        <button
          key={repair.letters.join('')}
          type="button"
          onClick={() => painter.repair(repair)}
          onPointerEnter={() => painter.consider(repair)}
          onFocus={() => painter.consider(repair)}
          onPointerLeave={() => painter.consider()}
          onBlur={() => painter.consider()}
        >
          {repair.kind !== 'turn-face' &&
            repair.places.map((place) => <Swatch key={place} colour={entered[place]} />)}
          {repairInWords(repair, entered, language)}
        </button>
      ))}
    </div>
  );
}
