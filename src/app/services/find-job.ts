// A search for solutions as plain data, which can be sent to another thread.
import type { Cube } from '../../cube/cube.ts';
import type { Result } from '../../cube/result.ts';
import { aimAt, type GoalName } from '../../methods/named-goals.ts';
import { layersNamed } from '../../solve/find/layers.ts';
import { findWith, type Runners, type RunOptions } from '../../solve/find/run.ts';
import { type FindError, type Findings, type Query, Search } from '../../solve/find/search.ts';
import type { TableStore } from '../../solve/find/tables.ts';

export interface FindRequest extends Pick<Query, 'auf' | 'count' | 'maxLength'> {
  readonly cube: Cube;
  readonly goal: GoalName;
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
  const aim = aimAt(goal, cube, shown);
  if (!aim.ok) return aim;
  return findWith(
    runners,
    new Search({ ...aim.value, ...limits, layers: layersNamed(layers) }, store),
    options,
  );
}
