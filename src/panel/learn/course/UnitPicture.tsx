import type { JSX } from 'preact';
import { apply, SOLVED } from '../../../cube/cube.ts';
import { slotNamed } from '../../../cube/pieces.ts';
import { colours, type Scheme } from '../../../cube/scheme.ts';
import { type UnitId, UNITS } from '../../../learn/course/units.ts';
import { coloursFor } from '../../../cube/goal.ts';
import { stepNamed } from '../../../methods/methods.ts';
import { movesOf } from '../../../notation/parse.ts';
import { Picture } from '../../ui/Picture.tsx';

const ONE_OF_EACH_PIECE = ['U', 'F', 'R', 'UFR', 'FR'].flatMap(slotNamed);

/** A unit's goal. */
export function UnitPicture({ unit, scheme }: { unit: UnitId; scheme: Scheme }): JSX.Element {
  if (unit === 'notation')
    return <Picture view="cube" stickers={colours(apply(SOLVED, movesOf('R')), scheme)} />;
  if (unit === 'pieces') {
    const stickers = colours(SOLVED, scheme).map((colour, place) =>
      ONE_OF_EACH_PIECE.includes(place) ? colour : undefined,
    );
    return <Picture view="cube" stickers={stickers} />;
  }
  const { stage } = UNITS[unit];
  return (
    <Picture
      view={stage === 'cross' || stage === 'corners' ? 'below' : 'cube'}
      stickers={coloursFor(stepNamed(stage).goal, SOLVED, scheme)}
    />
  );
}
