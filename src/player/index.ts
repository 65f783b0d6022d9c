// The entry of `player.js`. It may be imported twice, or on a server, where it does nothing.
import { CubistPlayer } from './element.ts';

export type { CubistPlayer };

declare global {
  interface HTMLElementTagNameMap {
    'cubist-player': CubistPlayer;
  }
}

if (typeof customElements !== 'undefined' && !customElements.get('cubist-player'))
  customElements.define('cubist-player', CubistPlayer);
