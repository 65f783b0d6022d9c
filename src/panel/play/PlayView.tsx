import { Compass, Copy, Ellipsis, Maximize2, Shuffle } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import type { PlayScreen } from '../../app/play/play.ts';
import { format } from '../../notation/format.ts';
import { abridged } from '../../text/cube.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { formatElapsed } from '../../timeline/clock.ts';
import { canRedo, canUndo } from '../../timeline/history.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { MovesBox } from '../cube/MovesBox.tsx';
import { Net } from '../cube/Net.tsx';
import { ReviewButton } from '../cube/ReviewButton.tsx';
import { Controls } from '../cube/timeline/Controls.tsx';
import { MoveList } from '../cube/timeline/MoveList.tsx';
import { useApp, useText } from '../page.ts';
import { SCREEN_ICONS } from '../shell/TopBar.tsx';
import { LazyView } from '../ui/Loading.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { useTicking } from '../ui/useTicking.ts';
import { BareView } from './BareView.tsx';
import './PlayView.css';

const MOST_SETUP_SHOWN = 40;
const BUTTONS = ['scramble', 'undo', 'redo', 'reset'] as const;

const fetchMore = async (): Promise<ComponentType<PlayProps>> => (await import('./More.tsx')).More;

export interface PlayProps {
  screen: PlayScreen;
}

export function PlayView({ screen }: PlayProps): JSX.Element {
  const { game } = screen;
  if (screen.page.value === 'bare') return <BareView screen={screen} />;
  const more = (
    <>
      <Setup game={game} />
      <ReviewButton game={game} />
      {screen.showsMore.value && <LazyView view={fetchMore} screen={screen} />}
    </>
  );
  return (
    <CubeLayout
      tools
      corner={<Corner screen={screen} />}
      below={<UnderCube screen={screen} />}
      actions={<CubeButtons screen={screen} />}
      more={more}
    >
      <div class="console stack">
        <Net game={game}>
          <Scoreboard game={game} />
        </Net>
        <MovesBox idleHint={screen.keysHint.value} />
      </div>
    </CubeLayout>
  );
}

/** One row, whatever it holds, so the cube does not jump at the first move. */
function UnderCube({ screen }: PlayProps): JSX.Element {
  const { game } = screen;
  const text = useText(SHELL_TEXT).timeline;
  if (game.timeline.value.recording.length > 0)
    return (
      <section class="under-cube small" aria-label={text.name}>
        <Controls game={game}>
          <MoveList game={game} />
        </Controls>
      </section>
    );
  return (
    <div class="under-cube small">
      <p class="muted">{text.empty}</p>
      {screen.isWelcoming.value && <Welcome />}
    </div>
  );
}

/** Offers the other screens until the person has begun. */
function Welcome(): JSX.Element {
  const { navigation } = useApp();
  const { welcome } = useText(SHELL_TEXT);
  return (
    <div class="welcome">
      {(['solve', 'learn', 'practice'] as const).map((name) => (
        <Button key={name} icon={SCREEN_ICONS[name]} onClick={() => navigation.go(name)}>
          {welcome[name]}
        </Button>
      ))}
    </div>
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

function Corner({ screen }: PlayProps): JSX.Element {
  const { smartCube } = useApp();
  const text = useText(SHELL_TEXT);
  return (
    <>
      {smartCube.hasGyro.value && (
        <Button icon={Compass} kind="quiet" onClick={() => smartCube.setFront()}>
          {text.smartCube.setFront}
        </Button>
      )}
      <Button icon={Maximize2} label={text.bareView} onClick={() => screen.openPage('bare')} />
    </>
  );
}

function Setup({ game }: { game: Game }): JSX.Element | null {
  const { messages } = useApp();
  const text = useText(SHELL_TEXT);
  const { setup } = game.timeline.value.recording;
  if (setup.length === 0) return null;
  return (
    <div class="setup row small">
      <p class="grow">
        <span class="muted">{text.setup}</span>{' '}
        <span class="notation" data-testid="setup" translate={false}>
          {abridged(setup, MOST_SETUP_SHOWN, text)}
        </span>
      </p>
      <Button icon={Copy} label={text.copy} onClick={() => messages.copy(format(setup))} />
    </div>
  );
}

function CubeButtons({ screen }: PlayProps): JSX.Element {
  const { game } = screen;
  const { input } = useApp();
  const { actions, more } = useText(SHELL_TEXT);
  const available = {
    scramble: true,
    undo: canUndo(game.history.value),
    redo: canRedo(game.history.value),
    reset: true,
  };
  return (
    <div class="cube-buttons">
      {BUTTONS.map((action) => (
        <Button
          key={action}
          icon={action === 'scramble' ? Shuffle : undefined}
          kind={action === 'scramble' ? 'primary' : undefined}
          unavailable={!available[action] && !game.waiting}
          onClick={() => input.perform(action)}
        >
          {actions[action]}
        </Button>
      ))}
      <Button
        singlePress
        icon={Ellipsis}
        label={more}
        pressed={screen.showsMore.value}
        onClick={() => screen.toggleMore()}
      />
    </div>
  );
}
