// A search for solutions as plain data, which can be sent to another thread.
import type { Cube } from '../../cube/cube.ts';
import type { Goal } from '../../cube/goal.ts';
import { type Result, success } from '../../cube/result.ts';
import { aimAt, type GoalName } from '../../methods/named-goals.ts';
import { layersNamed } from '../../solve/find/layers.ts';
import { findWith, type Runners, type RunOptions } from '../../solve/find/run.ts';
import { type FindError, type Findings, type Query, Search } from '../../solve/find/search.ts';
import type { TableStore } from '../../solve/find/tables.ts';
import { targetOf } from '../../solve/find/target.ts';

export interface FindRequest extends Pick<Query, 'auf' | 'count' | 'maxLength'> {
  readonly cube: Cube;
  /** A goal that is not named goes by the cube's own numbering of its stickers. */
  readonly goal: GoalName | Goal;
  /** The stickers that are not grey, where some are. */
  readonly shown?: readonly number[];
  /** Such as `RUr`. */
  readonly layers: string;
}

export type FindAnswer = Result<Findings, FindError | { code: 'grey-goal' }>;
export type OnFindProgress = NonNullable<RunOptions['onProgress']>;
export type FindStatus = Parameters<OnFindProgress>[0];

export async function answerFind(
  { cube, goal, shown, layers, ...limits }: FindRequest,
  { store, runners }: { store: TableStore; runners: Runners },
  options: RunOptions,
): Promise<FindAnswer> {
  const aim =
    typeof goal === 'string' ? aimAt(goal, cube, shown) : success({ cube, target: targetOf([goal]) });
  if (!aim.ok) return aim;
  return findWith(
    runners,
    new Search({ ...aim.value, ...limits, layers: layersNamed(layers) }, store),
    options,
  );
}
