import { useComputed, useSignalEffect } from '@preact/signals';
import { Eraser } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { centreOf, type Face, faceOf } from '../../cube/geometry.ts';
import { COLOURS } from '../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../text/cube.ts';
import { PAINT_TEXT } from '../../text/page/paint.ts';
import { focusCube } from '../actions.ts';
import { useServices, useText } from '../services.ts';
import { useOverlay } from '../useOverlay.ts';
import { CubeText } from './CubeText.tsx';
import './Painter.css';
import type { Painting } from './painting.ts';
import { PaintNet } from './PaintNet.tsx';
import { Verdict } from './Verdict.tsx';

/** The face that is on top while another is read as the net shows it. */
const ABOVE: Record<Face, Face> = { U: 'B', R: 'U', F: 'U', D: 'F', L: 'U', B: 'U' };

export function Painter({ painting }: { painting: Painting }): JSX.Element {
  const [text, names] = [useText(PAINT_TEXT), useText(COLOUR_NAMES)];
  const face = usePaintedCube(painting);
  const [facing, top] = [face, ABOVE[face]].map((each) => painting.draft.value[centreOf(each)]);
  return (
    <section class="painter">
      <p class="hold" aria-live="polite">
        {facing && top ? text.hold(names[facing], names[top]) : text.how}
      </p>
      <PaintNet painting={painting} />
      <Brushes painting={painting} />
      <Verdict painting={painting} />
      <div class="buttons">
        <button
          type="button"
          class="primary"
          aria-disabled={!painting.verdict.value?.read.ok}
          onClick={() => painting.use()}
        >
          {text.use}
        </button>
        <button type="button" onClick={() => painting.clear()}>
          {text.clear}
        </button>
        <button type="button" onClick={() => painting.show(false)}>
          {text.cancel}
        </button>
      </div>
      <CubeText painting={painting} />
    </section>
  );
}

/** Shows the draft on the 3D cube, turned to the face that is being entered, and gives that face. */
function usePaintedCube(painting: Painting): Face {
  const { view } = useServices();
  const face = useComputed(() => faceOf(painting.cursor.value));
  useOverlay(() => {
    const ringed = painting.suspects.value.length > 0 ? painting.suspects.value : [painting.cursor.value];
    const emphasis = (place: number): { ring: boolean } => ({ ring: ringed.includes(place) });
    return { colours: painting.completion.value.letters, emphasis, onTap: (place) => painting.paint(place) };
  });
  useSignalEffect(() => view.value?.reveal([centreOf(face.value)]));
  useLayoutEffect(
    () => () => {
      view.value?.act('home-view');
      if (!painting.open.value && document.activeElement?.closest('.painter')) focusCube();
    },
    [view, painting],
  );
  return face.value;
}

function Brushes({ painting }: { painting: Painting }): JSX.Element {
  const [text, names] = [useText(PAINT_TEXT), useText(COLOUR_NAMES)];
  const { brush, completion } = painting;
  return (
    <div class="brushes">
      {COLOURS.map((colour) => {
        const left = 9 - completion.value.letters.filter((letter) => letter === colour).length;
        return (
          <button
            key={colour}
            type="button"
            class={colour}
            aria-label={text.left(names[colour], left)}
            aria-pressed={brush.value === colour}
            onClick={() => (brush.value = colour)}
          >
            <span class={left < 0 ? 'error' : undefined}>{left}</span>
          </button>
        );
      })}
      <button
        type="button"
        aria-label={text.erase}
        title={text.erase}
        aria-pressed={!brush.value}
        onClick={() => (brush.value = undefined)}
      >
        <Eraser />
      </button>
    </div>
  );
}
