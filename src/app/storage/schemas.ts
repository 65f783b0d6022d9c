// Parts of stored formats. Each throws on what it cannot read.
import * as v from 'valibot';
import type { Cube } from '../../cube/cube.ts';
import { readFacelets } from '../../cube/legality.ts';
import { movesOf } from '../../notation/parse.ts';

export const MOVES = v.pipe(v.string(), v.transform(movesOf));

export const CUBE = v.pipe(
  v.string(),
  v.transform((text): Cube => {
    const read = readFacelets(text);
    if (!read.ok) throw new RangeError(read.error.code);
    return read.value;
  }),
);
