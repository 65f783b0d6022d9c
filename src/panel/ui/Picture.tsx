import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../app/game/game.ts';
import type { Cube } from '../../cube/cube.ts';
import { type Colour, colours, type Scheme } from '../../cube/scheme.ts';
import { TOP_EDGES } from '../../learn/position.ts';
import { coloursFor, isDoneBy } from '../../learn/stages.ts';
import { drawingOf, type PictureView } from '../../picture/shapes.ts';
import type { Stage } from '../../solve/lesson.ts';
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

/** What matters to a stage: the last layer from above, and anything earlier from the front right corner. */
export function CasePicture({
  cube,
  scheme,
  stage,
}: {
  cube: Cube;
  scheme: Scheme;
  stage: Stage;
}): JSX.Element {
  const isLastLayer = isDoneBy(stage, TOP_EDGES[0][0]);
  return <Picture view={isLastLayer ? 'top' : 'cube'} stickers={coloursFor(stage, cube, scheme)} />;
}
