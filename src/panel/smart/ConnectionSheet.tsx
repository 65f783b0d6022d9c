import { Camera, Check, Compass } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Connection } from '../../app/smart/connection.ts';
import { correctByScan } from '../../app/smart/correct-by-scan.ts';
import { SOLVED } from '../../cube/cube.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { CONNECTION_TEXT } from '../../text/en/connection.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { useApp, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Picture } from '../ui/Picture.tsx';
import './ConnectionSheet.css';

interface Props {
  connection: Connection;
}

const VIEWS = {
  off: Off,
  connecting: Connecting,
  reconnecting: Connecting,
  'asking-mac': MacForm,
  'checking-mac': MacForm,
  connected: Connected,
};

export function ConnectionSheet(): JSX.Element {
  const connection = useApp().cubeLink.connection.part.value;
  if (!connection) return <NoBluetooth />;
  const View = VIEWS[connection.phase.value];
  return <View connection={connection} />;
}

function NoBluetooth(): JSX.Element {
  const text = useText(CONNECTION_TEXT);
  return (
    <>
      <p>{text.noBluetooth}</p>
      <Notes lines={text.browsers} />
    </>
  );
}

function Off({ connection }: Props): JSX.Element {
  const { cubeLink } = useApp();
  return (
    <>
      <Trouble connection={connection} />
      <Notes lines={[useText(CONNECTION_TEXT).brands]} />
      <Button kind="primary" onClick={() => cubeLink.press()}>
        {useText(SHELL_TEXT).retry}
      </Button>
    </>
  );
}

function Connecting({ connection }: Props): JSX.Element {
  const text = useText(CONNECTION_TEXT);
  return (
    <>
      <p>{text.connectingTo(connection.name.value)}</p>
      <Disconnect connection={connection} label={text.cancel} />
    </>
  );
}

function MacForm({ connection }: Props): JSX.Element {
  const text = useText(CONNECTION_TEXT);
  const [mac, setMac] = useState('');
  const [name, isChecking] = [connection.name.value, connection.phase.value === 'checking-mac'];
  const submit = (event?: Event): void => {
    event?.preventDefault();
    connection.enterMac(mac);
  };
  return (
    <>
      <p>{text.needsMac(name)}</p>
      <form class="row" onSubmit={submit}>
        <input
          type="text"
          class="input grow notation"
          aria-label={text.mac}
          placeholder="AB:12:34:5C:DE:F0"
          autocomplete="off"
          spellcheck={false}
          autofocus
          value={mac}
          onInput={(event) => setMac(event.currentTarget.value)}
        />
        <Button kind="primary" unavailable={isChecking} onClick={submit}>
          {text.connect}
        </Button>
      </form>
      {isChecking && <p class="small">{text.connectingTo(name)}</p>}
      <Trouble connection={connection} />
      <Notes lines={text.whereIsMac} />
      <Disconnect connection={connection} label={text.cancel} />
    </>
  );
}

function Connected({ connection }: Props): JSX.Element {
  const app = useApp();
  const text = useText(CONNECTION_TEXT);
  const { setFront } = useText(SHELL_TEXT).smartCube;
  const battery = connection.battery.value;
  return (
    <>
      <div class="row">
        <div class="grow">
          <h3>{connection.name.value}</h3>
          {battery !== undefined && <p class="small muted">{text.battery(battery)}</p>}
        </div>
        <Disconnect connection={connection} label={text.disconnect} />
      </div>
      <div class="smart-net">
        <Picture view="net" stickers={colours(app.smartCube.cube.value ?? SOLVED, SCHEMES.wca)} />
      </div>
      <Notes lines={[text.outOfStep]} />
      <div class="buttons">
        <Button icon={Check} onClick={() => connection.correct(SOLVED)}>
          {text.isSolved}
        </Button>
        <Button icon={Camera} onClick={() => correctByScan(app)}>
          {text.scan}
        </Button>
      </div>
      {app.smartCube.hasGyro.value && (
        <>
          <Notes lines={[text.frontHelp]} />
          <Button icon={Compass} onClick={() => app.smartCube.setFront()}>
            {setFront}
          </Button>
        </>
      )}
    </>
  );
}

function Disconnect({ connection, label }: Props & { label: string }): JSX.Element {
  const { messages } = useApp();
  const disconnect = (): void => {
    messages.closeSheet();
    connection.disconnect();
  };
  return <Button onClick={disconnect}>{label}</Button>;
}

function Trouble({ connection }: Props): JSX.Element | null {
  const { troubles } = useText(CONNECTION_TEXT);
  const trouble = connection.trouble.value;
  return trouble ? <Alert>{troubles[trouble]}</Alert> : null;
}

function Notes({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="small muted">
          {line}
        </p>
      ))}
    </>
  );
}
