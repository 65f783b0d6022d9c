import { signal } from '@preact/signals-core';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { canUndo } from '../../timeline/history.ts';
import type { Activity, Handover, Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';

/** Free play: every input goes straight to the cube. */
export class PlayScreen implements Screen, Activity {
  readonly game: Game;
  readonly activity = signal<Activity>(this);
  /** On a first visit it offers the other screens. */
  readonly welcoming = signal(false);
  private otherScheme = 'classic';

  constructor(private readonly needs: Needs<'newGame' | 'tabStorage' | 'preferences' | 'messages'>) {
    const { settings } = needs.preferences;
    this.game = needs.newGame({
      key: 'cubist.game',
      storage: needs.tabStorage,
      usualScheme: () => settings.value.scheme,
    });
    this.welcoming.value = !settings.value.welcomed && !canUndo(this.game.history.value);
  }

  receive({ timeline }: Handover): void {
    if (!timeline) return;
    const hadOwnCube = canUndo(this.game.history.value);
    this.game.open(timeline);
    if (hadOwnCube) this.needs.messages.showToast((language) => SHELL_TEXT[language].linkOpened);
  }

  /** The choice is for this cube too, even if it came with colours of its own. */
  chooseScheme(scheme: string): void {
    this.needs.preferences.change({ scheme });
    this.game.dropOwnColours();
  }

  /** A second press brings back the colours from before the first. */
  toggleShopColours(): void {
    const { scheme } = this.needs.preferences.settings.value;
    if (scheme !== 'wca') this.otherScheme = scheme;
    this.chooseScheme(this.game.schemeName.value === 'wca' ? this.otherScheme : 'wca');
  }

  endWelcome(): void {
    this.welcoming.value = false;
    this.needs.preferences.change({ welcomed: true });
  }
}
