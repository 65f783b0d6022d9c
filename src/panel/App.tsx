import { type JSX, render } from 'preact';
import './theme.css';
import './controls.css';
import './App.css';
import { CubeButtons } from './CubeButtons.tsx';
import { FacePad } from './FacePad.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { MovesBox } from './MovesBox.tsx';
import { Net } from './Net.tsx';
import { Notices } from './Notices.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { type Services, ServicesContext } from './services.ts';
import { SettingsDialog } from './SettingsDialog.tsx';
import { Setup } from './Setup.tsx';
import { Stage } from './Stage.tsx';
import { dialog } from './state.ts';
import { Status } from './Status.tsx';
import { SummaryDialog } from './SummaryDialog.tsx';
import { TopBar } from './TopBar.tsx';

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
    <main class="app">
      <div class="desk">
        <TopBar />
        <Stage />
        <Notices />
        <Status />
      </div>
      <div class="console">
        <Scoreboard />
        <Net />
        <MovesBox />
        <CubeButtons />
      </div>
      <div class="drawer">
        <FacePad />
        <Setup />
      </div>
      {dialog.value === 'settings' && <SettingsDialog />}
      {dialog.value === 'keys' && <KeysDialog />}
      {dialog.value === 'summary' && <SummaryDialog />}
    </main>
  );
}
