import { type JSX, render } from 'preact';
import './theme.css';
import './controls.css';
import './App.css';
import { Banners } from './Banners.tsx';
import { CubeButtons } from './CubeButtons.tsx';
import { lazy } from './lazy.tsx';
import { MovesBox } from './MovesBox.tsx';
import { Net } from './Net.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { type Services, ServicesContext } from './services.ts';
import { Stage } from './Stage.tsx';
import { dialog, overlay } from './state.ts';
import { Status } from './Status.tsx';
import { SummaryDialog } from './SummaryDialog.tsx';
import { Tabs } from './Tabs.tsx';
import { TopBar } from './TopBar.tsx';
import { Transport } from './Transport.tsx';

const SettingsDialog = lazy(async () => (await import('./SettingsDialog.tsx')).SettingsDialog);
const KeysDialog = lazy(async () => (await import('./KeysDialog.tsx')).KeysDialog);

export function mountPanel(root: HTMLElement, services: Services): void {
  render(
    <ServicesContext.Provider value={services}>
      <App />
    </ServicesContext.Provider>,
    root,
  );
}

function App(): JSX.Element {
  return (
    <main class={overlay.value?.colours ? 'app painting' : 'app'}>
      <div class="desk">
        <TopBar />
        <Stage />
        <Banners />
        <Status />
      </div>
      <div class="console">
        <Scoreboard />
        <Net />
        <MovesBox />
        <CubeButtons />
      </div>
      <Transport />
      <Tabs />
      {dialog.value === 'settings' && <SettingsDialog />}
      {dialog.value === 'keys' && <KeysDialog />}
      {dialog.value === 'summary' && <SummaryDialog />}
    </main>
  );
}
