// The sets that are grouped by how their corners are twisted. `npm run sets` writes their data.
import { ALL_BUT_TOP_EDGES, BLOCKS_AND_CORNERS, BOTH_BLOCKS, SOLVED_CUBE, TOP_CROSS } from '../goals.ts';
import type { AlgorithmSet, CaseData } from '../types.ts';
import cmll from './cmll.json' with { type: 'json' };
import coll from './coll.json' with { type: 'json' };
import zbll from './zbll.json' with { type: 'json' };

export const COLL = {
  from: TOP_CROSS,
  to: ALL_BUT_TOP_EDGES,
  cases: numbered('COLL', coll),
} satisfies AlgorithmSet;
export const CMLL = {
  from: BOTH_BLOCKS,
  to: BLOCKS_AND_CORNERS,
  cases: numbered('CMLL', cmll),
} satisfies AlgorithmSet;
export const ZBLL = {
  from: TOP_CROSS,
  to: SOLVED_CUBE,
  cornerSet: 'coll',
  cases: numbered('ZBLL', zbll),
} satisfies AlgorithmSet;

function numbered<Group extends string>(
  set: string,
  groups: Record<Group, readonly (readonly string[])[]>,
): (CaseData & { group: Group })[] {
  return (Object.keys(groups) as Group[]).flatMap((group) =>
    groups[group].map((algorithms, at) => ({ id: `${set} ${group} ${at + 1}`, group, algorithms })),
  );
}
