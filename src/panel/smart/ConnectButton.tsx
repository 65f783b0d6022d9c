import { Bluetooth } from 'lucide-preact';
import type { JSX } from 'preact';
import { facelets } from '../../cube/cube.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import './ConnectButton.css';

export function ConnectButton(): JSX.Element {
  const { cubeLink, smartCube } = useApp();
  const text = useText(SHELL_TEXT);
  const [state, cube] = [cubeLink.state.value, smartCube.cube.value];
  const connection = cubeLink.connection.part.value;
  const battery = connection?.battery.value;
  return (
    <div class="connect" data-testid="smart-cube" data-state={state} data-facelets={cube && facelets(cube)}>
      <Button icon={Bluetooth} kind="quiet" onClick={() => cubeLink.press()}>
        <span class="connect-words">
          <span>{state === 'connected' ? connection?.name.value : text.smartCube[state]}</span>{' '}
          {battery !== undefined && <span>{battery}%</span>}
        </span>
      </Button>
    </div>
  );
}
