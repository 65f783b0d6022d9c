import type { Start } from '../timeline/recording.ts';
import type { Game, GameOptions } from './game/game.ts';
import type { SmartCube } from './smart/smart-cube.ts';
import type { Scrambles } from './solver/scrambles.ts';
import type { Messages } from './messages.ts';
import type { Ports } from './ports.ts';
import type { Preferences } from './settings/preferences.ts';
import type { OpenStored } from './storage/stored.ts';

/** What there is for a controller to ask for. Each names the few parts that it uses, with `Needs`. */
export interface Context extends Ports {
  readonly preferences: Preferences;
  readonly messages: Messages;
  readonly scrambles: Scrambles;
  readonly smartCube: SmartCube;
  readonly newGame: (options: GameOptions) => Game;
  readonly stored: OpenStored;
  readonly cubeFromPlay: () => Start;
  /** The one instance of a part that several screens use. Its code loads with the first of them. */
  readonly shared: <Part>(Part: new (needs: Context) => Part) => Part;
}

export type Needs<Name extends keyof Context> = Pick<Context, Name>;
