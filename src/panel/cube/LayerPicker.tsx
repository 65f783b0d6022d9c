import type { JSX } from 'preact';
import { LAYERS } from '../../app/studio/find-case.ts';
import { FIND_TEXT } from '../../text/en/find.ts';
import { useText } from '../page.ts';
import './LayerPicker.css';

/** The layers that a search may turn. The buttons wait behind a line that names them. */
export function LayerPicker({
  chosen,
  onToggle,
}: {
  chosen: readonly string[];
  onToggle: (letter: string) => void;
}): JSX.Element {
  const text = useText(FIND_TEXT);
  return (
    <details class="layer-choice">
      <summary>{text.chosenLayers(chosen.join(' '))}</summary>
      <div class="layer-picker notation" role="group" aria-label={text.layers}>
        {LAYERS.map((letter) => (
          <button
            key={letter}
            type="button"
            translate={false}
            aria-pressed={chosen.includes(letter)}
            onClick={() => onToggle(letter)}
          >
            {letter}
          </button>
        ))}
      </div>
    </details>
  );
}
