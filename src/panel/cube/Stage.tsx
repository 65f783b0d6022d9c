import { useComputed, useSignal } from '@preact/signals';
import { House, Rotate3d } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import { facelets } from '../../cube/cube.ts';
import type { CubeView } from '../../scene/cube-view.ts';
import { GAME_TEXT, SHELL_TEXT } from '../../text/en/shell.ts';
import type { Language } from '../../text/language.ts';
import { formatElapsed } from '../../timeline/clock.ts';
import { useApp, useLanguage, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import './Stage.css';
import { type StageState, useCubeView } from './useCubeView.ts';
import { faceKeys } from '../../app/input/key-names.ts';

/** The cube of the current activity. With `tools` it has buttons for the camera. */
export function Stage({ tools = false }: { tools?: boolean }): JSX.Element {
  const { input, preferences } = useApp();
  const { game } = input;
  const text = useText(SHELL_TEXT);
  const state = useCubeView();
  // As signals, so that a turn writes two attributes and renders nothing.
  const isTurning = useComputed(() => String(input.game?.busy.value ?? false));
  const shown = useComputed(() => input.game && facelets(input.game.queue.shown.value));
  // It has the focus from the start, so it shows a ring only to someone who has come by Tab.
  const tabbedTo = useSignal(false);
  const noteKey = (event: Event): void => {
    tabbedTo.value = event instanceof KeyboardEvent && event.key === 'Tab';
  };
  return (
    <div class="stage">
      <div
        ref={state.host}
        class="stage-canvas"
        data-testid="stage"
        data-takes-focus
        data-turning={isTurning}
        data-facelets={shown}
        data-ring={tabbedTo.value}
        role="application"
        tabIndex={0}
        aria-label={text.stage}
        aria-description={game && text.stageHelp(faceKeys('UDLRFB', preferences.settings.value))}
        onKeyUp={noteKey}
        onBlur={noteKey}
      />
      <Trouble state={state} />
      {tools && state.view.value && <Tools view={state.view.value} />}
      {game?.ending.value === 'congratulation' && <Congratulation game={game} />}
    </div>
  );
}

/** A screen reader hears it from the page's live region. */
function Congratulation({ game }: { game: Game }): JSX.Element {
  const [cheer, figures] = congratulationOf(game, useLanguage());
  return (
    <p class="congratulation" aria-hidden="true">
      <strong>{cheer}</strong> {figures}
    </p>
  );
}

export function congratulationOf(game: Game, language: Language): [cheer: string, figures: string] {
  const text = GAME_TEXT[language];
  const { count, ms } = game.moment.value.attempt;
  return [text.congratulation, `${text.elapsed(formatElapsed(ms))} · ${text.count(count)}`];
}

function Trouble({ state: { trouble, retry } }: { state: StageState }): JSX.Element | null {
  const text = useText(SHELL_TEXT);
  if (!trouble) return null;
  return (
    <div class="stage-trouble stack small">
      <p role="alert">{text.stageTrouble[trouble]}</p>
      {trouble !== 'no-webgl' && <Button onClick={retry}>{text.retry}</Button>}
    </div>
  );
}

function Tools({ view }: { view: CubeView }): JSX.Element {
  const text = useText(SHELL_TEXT);
  return (
    <div class="stage-tools">
      <Button icon={Rotate3d} label={text.actions.underside} onClick={() => view.act('underside')} />
      <Button icon={House} label={text.actions['home-view']} onClick={() => view.act('home-view')} />
    </div>
  );
}
