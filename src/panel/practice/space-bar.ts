import { tab } from '../state.ts';
import type { Practice } from './practice.ts';

const KEEPS_ITS_KEYS = 'textarea, input, select, dialog *';

/** In Practice, and anywhere while a solve is being timed, Space is the timer's. It hears keys before the cube does. */
export function watchSpaceBar(practice: Practice): void {
  document.addEventListener('keydown', (event) => {
    if (take(event, practice)) event.preventDefault();
  });
  document.addEventListener('keyup', (event) => {
    if (event.key !== ' ' || !isOurs(event, practice)) return;
    event.preventDefault();
    practice.timer.release(event.timeStamp);
  });
  addEventListener('blur', () => (practice.timer.held.value = false));
}

function isOurs({ target }: KeyboardEvent, { timer }: Practice): boolean {
  return (
    (tab.value === 'practice' || timer.phase.value.name === 'running') &&
    !(target as Element).matches?.(KEEPS_ITS_KEYS)
  );
}

function take(event: KeyboardEvent, practice: Practice): boolean {
  const { timer, drill, choices } = practice;
  const stops = timer.isReal && timer.phase.value.name === 'running';
  if (!stops && (!isOurs(event, practice) || event.ctrlKey || event.metaKey || event.altKey)) return false;
  const timing = choices.value.view === 'timer' || timer.phase.value.name !== 'idle';
  // The game's cube is out of sight behind the real one's picture, and is not to be turned there.
  if (!stops && event.key !== ' ') return timing && timer.isReal && /^[\p{L}\d]$/u.test(event.key);
  if (event.repeat) return true;
  if (!timing && choices.value.view === 'history') practice.choose({ view: 'timer' });
  if (timing || choices.value.view === 'timer') timer.press(event.timeStamp);
  else if (!drill.question.value || drill.question.value.result) drill.next();
  return true;
}
