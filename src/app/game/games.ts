import { effect, untracked } from '@preact/signals-core';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { newHistory } from '../../timeline/history.ts';
import type { Needs } from '../context.ts';
import type { Announcer } from './announcer.ts';
import type { Change } from './change.ts';
import { Game, type GameOptions } from './game.ts';

type GamesNeeds = Needs<
  'time' | 'animator' | 'device' | 'preferences' | 'messages' | 'scrambles' | 'playSound'
>;

/** A game that follows the settings and is read out. */
export function newGame(needs: GamesNeeds, announcer: Announcer, options: GameOptions): Game {
  const onChange = (change: Change): void => {
    announcer.hear(change, game.timeline.value);
    options.onChange?.(change);
  };
  const game = new Game(newHistory(), portsOf(needs), { ...options, onChange });

  // No frames are drawn out of sight, so turns would wait there.
  effect(() => {
    if (needs.device.hidden.value) untracked(() => game.queue.jump());
  });
  return game;
}

function portsOf(needs: GamesNeeds): ConstructorParameters<typeof Game>[1] {
  const { time, animator, device, preferences, scrambles, messages } = needs;
  return {
    time,
    animator,
    turnMs: () => preferences.turnMs(),
    scramble: () => scrambles.take(preferences.settings.value.scrambler),
    reducedMotion: device.reducedMotion,
    onTurnShown: () => {
      if (preferences.settings.value.turnSounds && !device.hidden.peek()) needs.playSound('turn');
    },
    onFull: () => messages.showToast((language) => SHELL_TEXT[language].full),
  };
}
