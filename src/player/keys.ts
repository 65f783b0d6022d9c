import type { Playhead } from './playhead.ts';
import type { Stage } from './stage.ts';

type Actions = Partial<Record<string, () => void>>;

const ORBIT_STEP = 15;

/** Only keys pressed inside the player come here. Those that it has no use for go on to the page. */
export function pressKey(event: KeyboardEvent, playhead: Playhead, stage: Stage): void {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const orbit = event.shiftKey ? orbitKeys(stage)[event.key] : undefined;
  const action = orbit ?? (event.key === '0' ? () => stage.goHome() : playKeys(event, playhead)[event.key]);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function playKeys({ target, repeat }: KeyboardEvent, playhead: Playhead): Actions {
  const back = (): void => playhead.step(-1);
  const forward = (): void => playhead.step(1);
  const toggle = (): void => (repeat ? undefined : playhead.toggle());
  return {
    ArrowLeft: back,
    ArrowRight: forward,
    Home: () => playhead.jump(0),
    End: () => playhead.jump(Infinity),
    // A button keeps its own Space, and only the slider takes Up and Down from the page.
    ...(target instanceof HTMLButtonElement ? {} : { ' ': toggle }),
    ...(target instanceof HTMLInputElement ? { ArrowDown: back, ArrowUp: forward } : {}),
  };
}

function orbitKeys(stage: Stage): Actions {
  return {
    ArrowLeft: () => stage.orbit(-ORBIT_STEP, 0),
    ArrowRight: () => stage.orbit(ORBIT_STEP, 0),
    ArrowUp: () => stage.orbit(0, ORBIT_STEP),
    ArrowDown: () => stage.orbit(0, -ORBIT_STEP),
  };
}
