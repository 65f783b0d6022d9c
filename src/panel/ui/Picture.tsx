import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../app/game/game.ts';
import type { Cube } from '../../cube/cube.ts';
import { type Colour, colours, type Scheme } from '../../cube/scheme.ts';
import { drawingOf, type PictureView } from '../../picture/shapes.ts';
import type { Rgb } from '../../vision/types.ts';
import { cssColour } from './Swatch.tsx';

interface Props {
  view: PictureView;
  /** A sticker with no colour is drawn grey. */
  stickers: readonly (Colour | Rgb | undefined)[];
  label?: string;
}

/** A flat picture of a cube. A stroke in each shape's own colour rounds its corners. */
export function Picture({ view, stickers, label }: Props): JSX.Element {
  const drawing = useMemo(() => drawingOf(view), [view]);
  return (
    <svg
      data-view={view}
      viewBox={drawing.viewBox}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      stroke-linejoin="round"
    >
      <path d={drawing.body} fill="var(--plastic)" stroke="var(--plastic)" stroke-width="0.24" />
      {drawing.stickers.map(({ place, path }) => {
        const paint = cssColour(stickers[place]);
        return <path key={place} d={path} fill={paint} stroke={paint} stroke-width="0.14" />;
      })}
    </svg>
  );
}

export function GamePicture({ game }: { game: Game }): JSX.Element {
  return <Picture view="cube" stickers={colours(game.moment.value.cube, game.scheme.value)} />;
}

/** The top layer from above. With `onlyTop`, other colours than the top's are grey. */
export function CasePicture({
  cube,
  scheme,
  onlyTop,
}: {
  cube: Cube;
  scheme: Scheme;
  onlyTop: boolean;
}): JSX.Element {
  const stickers = colours(cube, scheme);
  return (
    <Picture
      view="top"
      stickers={stickers.map((colour) => (onlyTop && colour !== stickers[4] ? undefined : colour))}
    />
  );
}
