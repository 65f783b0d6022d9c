import { Delete, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { FACE_ORDER, type Painter } from '../../app/entry/painter.ts';
import type { CubeEntry } from '../../app/entry/entry.ts';
import { centreOf, type Face, FACES, faceToward, FRAMES, vector } from '../../cube/geometry.ts';
import { COLOURS } from '../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../text/en/cube.ts';
import { PAINT_TEXT, SCAN_TEXT } from '../../text/en/entry.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { PageTop } from '../follow/Guidance.tsx';
import { Stage } from '../cube/Stage.tsx';
import { useApp, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { coloured } from '../ui/Swatch.tsx';
import { FaceButton, LargeFace } from './Faces.tsx';
import './PainterView.css';
import { Repairs, Verdict } from './Verdict.tsx';

export function PainterView({ entry }: { entry: CubeEntry }): JSX.Element {
  const { painter } = entry;
  const { otherWays } = useText(SOLVE_TEXT);
  const { backToScan } = useText(SCAN_TEXT);
  const face = painter.face.value;
  const scannedOn = entry.scannedOn.value;
  return (
    <div class="painter">
      <div class="painter-top">
        <PageTop back={scannedOn ? backToScan : otherWays} onBack={() => entry.show(scannedOn ?? 'start')}>
          <UndoAndClear entry={entry} />
        </PageTop>
      </div>
      <div class="painter-cube">
        <Stage />
      </div>
      <div class="painter-words" aria-live="polite">
        {face ? <Hold painter={painter} face={face} /> : <Verdict painter={painter} />}
      </div>
      <div class="painter-work">
        {face ? <LargeFace painter={painter} face={face} /> : <WholeCube painter={painter} />}
      </div>
      <div class="painter-tools stack">
        {face ? <FaceTools painter={painter} /> : <Confirm entry={entry} />}
      </div>
    </div>
  );
}

function UndoAndClear({ entry }: { entry: CubeEntry }): JSX.Element {
  const { input } = useApp();
  return (
    <span>
      <Button
        kind="quiet"
        icon={Undo2}
        unavailable={!entry.painter.canUndo.value}
        onClick={() => input.perform('undo')}
      >
        {useText(SHELL_TEXT).actions.undo}
      </Button>
      <Button kind="quiet" onClick={() => entry.clearPainter()}>
        {useText(PAINT_TEXT).clear}
      </Button>
    </span>
  );
}

function Hold({ painter, face }: { painter: Painter; face: Face }): JSX.Element {
  const text = useText(PAINT_TEXT);
  const names = useText(COLOUR_NAMES);
  const centreName = (of: Face): string => names[painter.draft.value.stickers[centreOf(of)] ?? 'W'];
  const above = faceToward(vector((axis) => -FRAMES[face].down[axis]));
  const how = painter.changingCentre.value ? text.howCentre : text.how;
  return (
    <>
      <h2>{text.hold(centreName(face), centreName(above))}</h2>
      {painter.conflicts.value.length > 0 ? <Alert>{text.conflict}</Alert> : <p class="muted">{how}</p>}
    </>
  );
}

function FaceTools({ painter }: { painter: Painter }): JSX.Element {
  const text = useText(PAINT_TEXT);
  const names = useText(COLOUR_NAMES);
  return (
    <>
      <div class="paints" role="group" aria-label={text.colours}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            style={coloured(colour)}
            aria-label={names[colour]}
            title={`${names[colour]} (${colour})`}
            onClick={() => painter.paint(colour)}
          />
        ))}
      </div>
      <div class="face-strip" role="group" aria-label={text.faces}>
        {FACE_ORDER.map((face) => (
          <FaceButton key={face} painter={painter} face={face} />
        ))}
      </div>
      <div class="buttons">
        <Button icon={Delete} onClick={() => painter.erase()}>
          {text.erase}
        </Button>
        <Button pressed={painter.changingCentre.value} onClick={() => painter.toggleCentre()}>
          {text.centre}
        </Button>
        <Button kind={painter.verdict.value ? 'primary' : undefined} onClick={() => painter.showWhole()}>
          {text.whole}
        </Button>
      </div>
    </>
  );
}

function WholeCube({ painter }: { painter: Painter }): JSX.Element {
  return (
    <div class="whole-cube" role="group" aria-label={useText(PAINT_TEXT).faces}>
      {FACES.map((face) => (
        <div key={face} style={{ gridArea: face }}>
          <FaceButton painter={painter} face={face} />
        </div>
      ))}
    </div>
  );
}

function Confirm({ entry }: { entry: CubeEntry }): JSX.Element {
  const { painter } = entry;
  const text = useText(SOLVE_TEXT);
  const { marksRight } = useText(PAINT_TEXT);
  return (
    <>
      {painter.repairs.value.length > 0 && <Repairs painter={painter} />}
      <div class="buttons">
        {painter.canConfirmUnsure.value && (
          <Button onClick={() => painter.confirmUnsure()}>{marksRight}</Button>
        )}
        <Button
          big
          kind="primary"
          unavailable={!painter.verdict.value?.read.ok}
          onClick={() => entry.confirmPainted()}
        >
          {text.confirm[entry.purpose]}
        </Button>
      </div>
    </>
  );
}
