import type { JSX } from 'preact';
import type { Cube } from '../cube/cube.ts';
import { STICKERS } from '../cube/geometry.ts';
import { colours, type Scheme } from '../cube/scheme.ts';

const TOP_LAYER = [...STICKERS.entries()].filter(([, { cubie }]) => cubie[1] === 1);

/** The top layer from above, as cubers draw a case. With `onlyTop`, other colours than the top's are grey. */
export function CasePicture({
  cube,
  scheme,
  onlyTop,
}: {
  cube: Cube;
  scheme: Scheme;
  onlyTop: boolean;
}): JSX.Element {
  const letters = colours(cube, scheme);
  return (
    <svg viewBox="-20 -20 40 40" aria-hidden="true">
      <rect x="-20" y="-20" width="40" height="40" rx="4" fill="var(--screen)" />
      {TOP_LAYER.map(([place, { cubie, normal }]) => {
        const [width, height] = [normal[0] ? 3 : 8.6, normal[2] ? 3 : 8.6];
        const [x, y] = [0, 2].map((axis) => 9.6 * cubie[axis] + 7 * normal[axis]);
        const fill = onlyTop && letters[place] !== letters[4] ? '#454a58' : `var(--${letters[place]})`;
        return (
          <rect
            key={place}
            x={x - width / 2}
            y={y - height / 2}
            width={width}
            height={height}
            rx="1.2"
            fill={fill}
          />
        );
      })}
    </svg>
  );
}
