import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import { readHistory } from '../../timeline/saved.ts';
import type { Activity, Handover, Screen } from '../activity.ts';
import { CubeEntry, type EntryNeeds } from '../entry/entry.ts';
import { upgradeEntry } from '../entry/saved.ts';
import { upgradeBookmark } from '../follow/saved.ts';
import type { SolvingNeeds } from '../follow/solving-follower.ts';
import { SavedWork, type SavingNeeds } from '../storage/saved-work.ts';
import { partOf, type Upgrade, type WorkPart } from '../storage/work-part.ts';
import { SolutionFollower } from './solution-follower.ts';

const SAVED_VIEW = v.object({ page: v.string() });
const SOLVE_1 = v.object({
  version: v.literal(1),
  following: v.optional(v.boolean(), false),
  method: v.optional(v.picklist(SOLVER_NAMES), 'two-phase'),
  holding: v.optional(v.boolean(), true),
  bookmark: v.optional(v.unknown()),
});

/** A cube is entered, and then its solution is followed. */
export class SolveScreen implements Screen {
  readonly entry: CubeEntry;
  readonly follower: SolutionFollower;
  readonly saved: SavedWork<'view' | 'entry' | 'solution'>;
  readonly following = signal(false);
  readonly activity = computed((): Activity =>
    this.following.value ? this.follower : this.entry.activity.value,
  );
  readonly page = computed(() => (this.following.value ? 'solution' : this.entry.address.value));

  constructor(needs: SolvingNeeds & EntryNeeds & SavingNeeds) {
    this.entry = new CubeEntry(needs, {
      purpose: 'solve',
      onCube: (timeline) => this.receive({ timeline }),
      onShow: () => this.openPage(this.entry.address.value),
      beforeReplacing: () => this.saved.setAside('entry'),
      isFinished: (cube) => this.follower.hasFinished(cube),
    });
    this.follower = new SolutionFollower(needs, {
      beforeReplacing: () => this.saved.setAside('solution'),
      onStickers: (text) => this.entry.enterText(text),
    });
    this.saved = new SavedWork(needs, { key: 'cubist.solve', parts: this.parts(), upgrade });
  }

  openPage(page: string): void {
    batch(() => {
      this.entry.openPage(page);
      this.following.value = page === 'solution';
    });
  }

  receive({ timeline }: Handover): void {
    if (!timeline) return;
    batch(() => {
      this.follower.begin(timeline);
      this.entry.close();
      this.following.value = true;
    });
  }

  private parts(): Record<'view' | 'entry' | 'solution', WorkPart> {
    const view = partOf(
      SAVED_VIEW,
      ({ page }) => this.openPage(page),
      () => ({ page: this.page.value }),
    );
    return {
      view,
      entry: this.entry.part,
      solution: { ...this.follower.part, show: () => this.openPage('solution') },
    };
  }
}

/** Release 2 had the solution's game under a key of its own. Its `slip` was turns of the cube on screen. */
const upgrade: Upgrade = (old, readOldKey) => {
  const { following, method, holding, ...solve } = v.parse(SOLVE_1, old ?? { version: 1 });
  const { page, entry } = upgradeEntry(readOldKey, 'cubist.solve-entry', 'cubist.draft');
  const game = readOldKey('cubist.solve-game', readHistory);
  const { trail, bookmark } = upgradeBookmark(solve.bookmark);
  const cube = {
    game,
    stray: bookmark.slip?.moves,
    trail,
    pause: holding && bookmark.place ? 'hold' : undefined,
  };
  return {
    view: following ? { page: 'solution' } : page && { page },
    entry,
    solution: game && { ...cube, isReal: true, method, bookmark: { place: bookmark.place } },
  };
};
