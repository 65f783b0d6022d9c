import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FACES } from '../../cube/geometry.ts';
import { NET_GRID } from '../../cube/net.ts';
import { colourOf } from '../../game/draft.ts';
import { letterOf } from '../../game/keys.ts';
import { COLOUR_NAMES } from '../../text/cube.ts';
import { PAINT_TEXT, stickerInWords } from '../../text/page/paint.ts';
import { useServices, useText } from '../services.ts';
import type { Painting } from './painting.ts';

const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function PaintNet({ painting }: { painting: Painting }): JSX.Element {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => paintByKey(event, painting);
    document.addEventListener('keydown', listener);
    focusCursor(painting);
    return () => document.removeEventListener('keydown', listener);
  }, [painting]);
  return (
    <div class="paint-net" role="group" aria-label={useText(PAINT_TEXT).stickers}>
      {FACES.map((face, index) => (
        <div key={face} style={{ gridArea: face }}>
          {Array.from({ length: 9 }, (_, cell) => (
            <Sticker key={cell} place={9 * index + cell} painting={painting} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Sticker({ place, painting }: { place: number; painting: Painting }): JSX.Element {
  const { language, look } = useServices();
  const [text, names] = [useText(PAINT_TEXT), useText(COLOUR_NAMES)];
  const colour = painting.completion.value.letters[place];
  const [filledIn, suspect] = [
    colour && !painting.draft.value[place],
    painting.suspects.value.includes(place),
  ];
  const words = [
    stickerInWords(place, language.value),
    colour ? names[colour] : text.blank,
    filledIn && text.filledIn,
    suspect && text.suspect,
  ];
  return (
    <button
      id={`sticker-${place}`}
      type="button"
      class={[colour, filledIn && 'filled-in', suspect && 'suspect'].filter(Boolean).join(' ')}
      data-letter={look.value.stickerLetters ? colour : undefined}
      aria-label={words.filter(Boolean).join(', ')}
      tabIndex={place === painting.cursor.value ? 0 : -1}
      onClick={() => painting.paint(place)}
    />
  );
}

// It listens on the whole page, where R and B would otherwise turn the game's cube.
function paintByKey(event: KeyboardEvent, painting: Painting): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.('textarea, dialog')) return;
  const [colour, arrow] = [colourOf(letterOf(event)), target.closest?.('.paint-net') && ARROWS[event.key]];
  const [column, row] = NET_GRID[painting.cursor.value];
  const neighbour = arrow
    ? NET_GRID.findIndex(([x, y]) => x === column + arrow[0] && y === row + arrow[1])
    : -1;
  if (colour) painting.type(colour);
  else if (event.key === 'Backspace' || event.key === 'Delete') painting.erase();
  else if (neighbour >= 0) painting.cursor.value = neighbour;
  else if (!arrow && !letterOf(event).match(/[A-Z]/)) return;
  event.preventDefault();
  focusCursor(painting);
}

function focusCursor({ cursor }: Painting): void {
  document.getElementById(`sticker-${cursor.value}`)?.focus();
}
