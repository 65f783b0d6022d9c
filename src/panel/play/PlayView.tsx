import { Compass, Palette, Redo2, RotateCcw, Shuffle, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import type { PlayScreen } from '../../app/play/play.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { formatElapsed } from '../../timeline/clock.ts';
import { canRedo, canUndo } from '../../timeline/history.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { FacePad } from '../cube/FacePad.tsx';
import { MovesBox } from '../cube/MovesBox.tsx';
import { Net } from '../cube/Net.tsx';
import { Transport } from '../cube/timeline/Transport.tsx';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { useTicking } from '../ui/useTicking.ts';
import { CubeActions } from './CubeActions.tsx';
import './PlayView.css';
import { Welcome } from './Welcome.tsx';

const BUTTONS = [
  ['scramble', Shuffle],
  ['undo', Undo2],
  ['redo', Redo2],
  ['reset', RotateCcw],
] as const;

export function PlayView({ screen }: { screen: PlayScreen }): JSX.Element {
  const { game } = screen;
  return (
    <CubeLayout
      tools
      above={screen.welcoming.value && <Welcome screen={screen} />}
      corner={<Corner screen={screen} />}
      below={<Transport game={game} />}
    >
      <div class="console stack">
        <Net game={game}>
          <Scoreboard game={game} />
        </Net>
        <MovesBox idleHint={useText(SHELL_TEXT).keysHint} />
        <CubeButtons game={game} />
      </div>
      <FacePad game={game} />
      <CubeActions game={game} />
    </CubeLayout>
  );
}

function Scoreboard({ game }: { game: Game }): JSX.Element {
  const text = useText(SHELL_TEXT);
  const ms = game.elapsedMs();
  useTicking(game.timeline.value.clock.since !== undefined, 1000 - (ms % 1000));
  return (
    <dl class="scoreboard">
      <div>
        <dt>{text.count}</dt>
        <dd data-testid="move-count">{game.moment.value.attempt.count}</dd>
      </div>
      <div>
        <dt>{text.time}</dt>
        <dd data-testid="elapsed">{formatElapsed(ms)}</dd>
      </div>
    </dl>
  );
}

/** A smart cube has a shop's colours already. */
function Corner({ screen }: { screen: PlayScreen }): JSX.Element {
  const { smartCube } = useApp();
  const text = useText(SHELL_TEXT);
  if (!smartCube.hasGyro.value) return <ShopColours screen={screen} />;
  return (
    <Button icon={Compass} kind="quiet" onClick={() => smartCube.setFront()}>
      {text.smartCube.setFront}
    </Button>
  );
}

function ShopColours({ screen }: { screen: PlayScreen }): JSX.Element {
  const text = useText(SHELL_TEXT);
  const isShop = screen.game.schemeName.value === 'wca';
  return (
    <button
      type="button"
      class="shop-colours"
      title={text.shopColours}
      aria-label={text.shopColours}
      aria-pressed={isShop}
      onClick={() => screen.toggleShopColours()}
    >
      <Palette size={19} />
      <span>{text.shopColours}</span>
    </button>
  );
}

function CubeButtons({ game }: { game: Game }): JSX.Element {
  const { input } = useApp();
  const { actions } = useText(SHELL_TEXT);
  const available = {
    scramble: true,
    undo: canUndo(game.history.value),
    redo: canRedo(game.history.value),
    reset: true,
  };
  return (
    <div class="cube-buttons">
      {BUTTONS.map(([action, icon]) => (
        <Button
          key={action}
          icon={icon}
          kind={action === 'scramble' ? 'primary' : undefined}
          unavailable={!available[action] && !game.waiting}
          onClick={() => input.perform(action)}
        >
          {actions[action]}
        </Button>
      ))}
    </div>
  );
}
