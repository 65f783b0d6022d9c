import { effect, untracked } from '@preact/signals-core';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { newHistory } from '../../timeline/history.ts';
import { readHistory } from '../../timeline/saved.ts';
import type { Context, Needs } from '../context.ts';
import type { Announcer } from './announcer.ts';
import { autosave } from './autosave.ts';
import type { Change } from './change.ts';
import { Game } from './game.ts';

type GamesNeeds = Needs<'time' | 'animator' | 'device' | 'preferences' | 'messages' | 'scrambles' | 'stored'>;

/** A game that follows the settings, is read out, and is saved. */
export function newGame(
  needs: GamesNeeds,
  announcer: Announcer,
  { key, storage, ...options }: Parameters<Context['newGame']>[0],
): Game {
  const stored = key ? needs.stored(key, readHistory, storage) : undefined;
  const onChange = (change: Change): void => {
    announcer.hear(change, game.timeline.value);
    options.onChange?.(change);
  };
  const game = new Game(stored?.load() ?? newHistory(), portsOf(needs), { ...options, onChange });
  if (stored) autosave(game.history, stored, needs);
  // No frames are drawn out of sight, so turns would wait there.
  effect(() => {
    if (needs.device.hidden.value) untracked(() => game.queue.jump());
  });
  return game;
}

function portsOf(needs: GamesNeeds): ConstructorParameters<typeof Game>[1] {
  const { time, animator, preferences, scrambles, messages } = needs;
  return {
    time,
    animator,
    turnMs: () => preferences.turnMs(),
    scramble: () => scrambles.take(preferences.settings.value.scrambler),
    onFull: () => messages.showToast((language) => SHELL_TEXT[language].full),
  };
}
