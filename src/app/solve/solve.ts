import { batch, computed, effect, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { isSolved } from '../../cube/cube.ts';
import { SOLVER_NAMES } from '../../cube/strategies.ts';
import type { Activity, Handover, Screen } from '../activity.ts';
import { CubeEntry, type EntryNeeds } from '../entry/entry.ts';
import { SAVED_BOOKMARK, saveBookmark } from '../guide/bookmark.ts';
import { Follower, type FollowerNeeds } from './follower.ts';

const SAVED_SOLVE = v.object({
  version: v.literal(1),
  following: v.optional(v.boolean(), false),
  method: v.optional(v.picklist(SOLVER_NAMES), 'two-phase'),
  holding: v.optional(v.boolean(), true),
  bookmark: v.optional(SAVED_BOOKMARK, {}),
});

/** A cube is entered, and then its solution is followed. */
export class SolveScreen implements Screen {
  readonly following = signal(false);
  readonly entry: CubeEntry;
  readonly follower: Follower;
  readonly activity = computed((): Activity =>
    this.following.value ? this.follower : this.entry.activity.value,
  );
  readonly hasUnfinishedSolution = computed(() => !isSolved(this.follower.game.moment.value.cube));

  constructor(needs: FollowerNeeds & EntryNeeds) {
    const stored = needs.stored('cubist.solve', (data) => v.parse(SAVED_SOLVE, data), needs.tabStorage);
    this.entry = new CubeEntry(needs, 'solve', (timeline) => this.receive({ timeline }));
    this.follower = new Follower(needs, (text) => this.entry.enterText(text));
    this.restore(stored.load() ?? v.parse(SAVED_SOLVE, { version: 1 }));
    effect(() => void stored.save(this.toSave()));
    // Photos and pasted stickers begin a new cube, whatever is being followed.
    effect(() => {
      if (this.entry.page.value !== 'start') this.following.value = false;
    });
  }

  receive({ timeline }: Handover): void {
    if (!timeline) return;
    batch(() => {
      this.follower.along.autoplay.stop();
      this.follower.game.open(timeline);
      this.entry.close();
      this.follow(true);
    });
  }

  follow(following: boolean): void {
    this.following.value = following;
  }

  private restore({ following, method, holding, bookmark }: v.InferOutput<typeof SAVED_SOLVE>): void {
    this.following.value = following;
    this.follower.method.value = method;
    this.follower.guide.restore(bookmark);
    this.follower.holding.value = holding || !this.follower.guide.place.value;
  }

  private toSave(): v.InferInput<typeof SAVED_SOLVE> {
    const { method, holding, guide } = this.follower;
    return {
      version: 1,
      following: this.following.value,
      method: method.value,
      holding: holding.value,
      bookmark: saveBookmark(guide.bookmark()),
    };
  }
}
