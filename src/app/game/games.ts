import { effect, untracked } from '@preact/signals-core';
import { SHELL_TEXT } from '../../text/page/shell.ts';
import { newHistory } from '../../timeline/history.ts';
import { readHistory } from '../../timeline/saved.ts';
import type { Context, Needs } from '../context.ts';
import type { Announcer } from './announcer.ts';
import { autosave } from './autosave.ts';
import { Game } from './game.ts';
import type { Change } from './input.ts';

type GamesNeeds = Needs<'time' | 'animator' | 'device' | 'preferences' | 'messages' | 'scrambles' | 'stored'>;

/** Makes games that follow the settings, are read out, and are saved. */
export class Games {
  constructor(
    private readonly needs: GamesNeeds,
    private readonly announcer: Announcer,
  ) {}

  create({ key, storage, ...options }: Parameters<Context['newGame']>[0]): Game {
    const { needs } = this;
    const stored = key ? needs.stored(key, readHistory, storage) : undefined;
    const onChange = (change: Change): void => {
      this.announcer.hear(change, game.timeline.value);
      options.onChange?.(change);
    };
    const game = new Game(stored?.load() ?? newHistory(), this.ports(), { ...options, onChange });
    if (stored) autosave(game.history, stored, needs);
    // No frames are drawn out of sight, so turns would wait there.
    effect(() => {
      if (needs.device.hidden.value) untracked(() => game.queue.jump());
    });
    return game;
  }

  private ports(): ConstructorParameters<typeof Game>[1] {
    const { time, animator, preferences, scrambles, messages } = this.needs;
    return {
      time,
      animator,
      turnMs: () => preferences.turnMs(),
      scramble: () => scrambles.take(preferences.settings.value.scrambler),
      onFull: () => messages.showToast((language) => SHELL_TEXT[language].full),
    };
  }
}
