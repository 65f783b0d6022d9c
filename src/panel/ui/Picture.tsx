import type { JSX } from 'preact';

import type { Game } from '../../app/game/game.ts';
import { type Cube, SOLVED } from '../../cube/cube.ts';
import type { Colour, Scheme } from '../../cube/scheme.ts';
import { coloursFor, type Goal, reachesTop } from '../../cube/goal.ts';
import type { PictureView } from '../../picture/shapes.ts';
import { pathsOf, type PictureSpec } from '../../picture/svg.ts';
import type { Rgb } from '../../vision/types.ts';
import { cssColour } from './Swatch.tsx';
import { ownPicture } from '../../learn/own-sets/picture.ts';
import type { Case } from '../../methods/cases.ts';

interface Props {
  view: PictureView;
  /** A sticker with no colour is drawn grey. */
  stickers: readonly (Colour | Rgb | undefined)[];
  label?: string;
}

/** A flat picture of a cube, in the page's colours. */
export function Picture({ view, stickers, label }: Props): JSX.Element {
  const fills = Array.from(SOLVED, (place) => cssColour(stickers[place]));
  return <Drawn spec={{ view, fills, plastic: 'var(--plastic)' }} label={label} />;
}

export function Drawn({ spec, label }: { spec: PictureSpec; label?: string }): JSX.Element {
  const { viewBox, paths } = pathsOf(spec);
  return (
    <svg
      data-view={spec.view}
      viewBox={viewBox}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      stroke-linejoin="round"
    >
      {paths.map((attributes, at) => (
        <path key={at} {...attributes} />
      ))}
    </svg>
  );
}

export function GamePicture({ game }: { game: Game }): JSX.Element {
  return <Picture view="cube" stickers={game.stickers.value} />;
}

interface CaseProps {
  cube: Cube;
  scheme: Scheme;
  goal: Goal;
  /** A case of a person's own set may lie anywhere, and so need another view. */
  of?: Case;
}

/** What matters to a goal: the last layer from above, and anything earlier from the front right corner. */
export function CasePicture({ cube, scheme, goal, of }: CaseProps): JSX.Element {
  const shown = (of && ownPicture(of, cube)) ?? { view: reachesTop(goal) ? 'top' : 'cube', goal };
  return <Picture view={shown.view} stickers={coloursFor(shown.goal, cube, scheme)} />;
}
