import type { JSX } from 'preact';
import type { CubeEntry } from '../../app/entry/entry.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { useApp, useText } from '../page.ts';
import { Picture } from '../ui/Picture.tsx';
import { Tile } from '../ui/controls/Tile.tsx';

export function SmartCubeTile({ entry }: { entry: CubeEntry }): JSX.Element | null {
  const cube = useApp().smartCube.cube.value;
  const { ways } = useText(SOLVE_TEXT);
  if (!cube) return null;
  return (
    <Tile words={ways.smart} primary onClick={() => entry.takeSmartCube()}>
      <Picture view="cube" stickers={colours(cube, SCHEMES.wca)} />
    </Tile>
  );
}
