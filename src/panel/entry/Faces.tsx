import type { JSX } from 'preact';
import type { Painter } from '../../app/entry/painter.ts';
import { centreOf, type Face, FACES, faceToward, FRAMES, vector } from '../../cube/geometry.ts';
import { COLOUR_NAMES } from '../../text/en/cube.ts';
import { PAINT_TEXT } from '../../text/en/entry.ts';
import { useApp, useText } from '../page.ts';
import { coloured } from '../ui/Swatch.tsx';
import './Faces.css';

interface Props {
  painter: Painter;
  face: Face;
}

function placesOn(face: Face): number[] {
  return Array.from({ length: 9 }, (_, cell) => 9 * FACES.indexOf(face) + cell);
}

/** One face to paint, edged with the colours of the centres round it. */
export function LargeFace({ painter, face }: Props): JSX.Element {
  const { input, preferences } = useApp();
  const { stickerLetters } = preferences.look.value;
  const text = useText(PAINT_TEXT);
  const names = useText(COLOUR_NAMES);
  const { stickers } = painter.draft.value;
  const cursor = painter.changingCentre.value ? centreOf(face) : painter.cursor.value;
  const describe = (place: number): string => {
    const colour = stickers[place];
    return [
      text.cells[place % 9],
      colour ? names[colour] : text.blank,
      painter.marked.value.includes(place) && text.marked,
    ]
      .filter(Boolean)
      .join(', ');
  };
  return (
    <div class="large-face">
      {neighboursOf(face).map(([side, neighbour]) => (
        <i key={side} style={{ ...coloured(stickers[centreOf(neighbour)]), gridArea: side }} />
      ))}
      <div class="stickers" role="group" aria-label={text.face(names[stickers[centreOf(face)] ?? 'W'])}>
        {placesOn(face).map((place) => (
          <button
            key={place % 9}
            type="button"
            style={coloured(stickers[place])}
            aria-label={describe(place)}
            aria-current={place === cursor}
            data-marked={painter.marked.value.includes(place)}
            onClick={() => input.send({ type: 'tap', place })}
          >
            {stickerLetters && stickers[place]}
          </button>
        ))}
      </div>
    </div>
  );
}

function neighboursOf(face: Face): [side: string, Face][] {
  const { right, down } = FRAMES[face];
  const toward = (way: typeof right, sign: number): Face => faceToward(vector((axis) => sign * way[axis]));
  return [
    ['above', toward(down, -1)],
    ['below', toward(down, 1)],
    ['left', toward(right, -1)],
    ['right', toward(right, 1)],
  ];
}

/** A small face, which opens the large one. */
export function FaceButton({ painter, face }: Props): JSX.Element {
  const { stickerLetters } = useApp().preferences.look.value;
  const text = useText(PAINT_TEXT);
  const names = useText(COLOUR_NAMES);
  const { stickers } = painter.draft.value;
  const isMarked = (place: number): boolean => painter.marked.value.includes(place);
  const label =
    text.face(names[stickers[centreOf(face)] ?? 'W']) +
    (placesOn(face).some(isMarked) ? `, ${text.marked}` : '');
  return (
    <button
      type="button"
      class="stickers small-face"
      aria-label={label}
      title={label}
      aria-current={face === painter.face.value}
      onClick={() => painter.showFace(face)}
    >
      {placesOn(face).map((place) => (
        <span key={place} style={coloured(stickers[place])} data-marked={isMarked(place)}>
          {stickerLetters && !painter.face.value && stickers[place]}
        </span>
      ))}
    </button>
  );
}
