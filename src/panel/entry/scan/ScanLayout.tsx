import type { ComponentChildren, JSX } from 'preact';
import type { Scan } from '../../../app/entry/scan/scan.ts';
import type { CubeEntry } from '../../../app/entry/entry.ts';
import { centreOf, type Face } from '../../../cube/geometry.ts';
import type { Colour } from '../../../cube/scheme.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { SCAN_TEXT } from '../../../text/en/entry.ts';
import { SOLVE_TEXT } from '../../../text/en/solve.ts';
import { printable } from '../../../text/printable.ts';
import type { ScannedCube } from '../../../vision/types.ts';
import { PageTop } from '../../follow/Guidance.tsx';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { Swatch } from '../../ui/Swatch.tsx';
import { reveal } from '../../ui/reveal.ts';
import './ScanLayout.css';

interface Props {
  entry: CubeEntry;
  /** The largest thing: the camera, or the place for photos. */
  main: ComponentChildren;
  instruction: string;
  detail: string;
  children?: ComponentChildren;
}

/** What the camera's page and the photos' share. */
export function ScanLayout({ entry, main, instruction, detail, children }: Props): JSX.Element {
  const { scan } = entry;
  const text = useText(SCAN_TEXT);
  const doubt = scan.inDoubt.value;
  const isComplete = scan.missing.value === 0;
  const words = scan.busy.value ? text.reading : text.complete;
  return (
    <div class="scan">
      <div class="scan-main">{main}</div>
      <div class="scan-side">
        <PageTop back={useText(SOLVE_TEXT).otherWays} onBack={() => entry.show('start')}>
          <Button kind="quiet" unavailable={scan.missing.value === 6} onClick={() => scan.clear()}>
            {text.startAgain}
          </Button>
        </PageTop>
        {doubt ? (
          <Doubt scan={scan} reading={doubt} />
        ) : (
          <h2 aria-live="polite">{isComplete || scan.busy.value ? words : instruction}</h2>
        )}
        <Problems scan={scan} />
        <Slots scan={scan} />
        {isComplete && !scan.busy.value && !doubt && (
          <Button big kind="primary" onClick={() => scan.read()}>
            {text.read}
          </Button>
        )}
        <p class="small muted">{scan.missing.value < 6 ? text.retakeHint : detail}</p>
        {children}
      </div>
    </div>
  );
}

function Problems({ scan }: { scan: Scan }): JSX.Element | null {
  const { problems } = useText(SCAN_TEXT);
  if (scan.problems.value.length === 0) return null;
  return (
    <div ref={reveal} class="stack tight error" role="alert">
      {scan.problems.value.map((problem, at) => (
        <p key={at}>{problems[problem.code]('name' in problem ? printable(problem.name) : '')}</p>
      ))}
    </div>
  );
}

/** Each face as it was seen. Only the whole cube can tell red from orange, so no colour is named yet. */
function Slots({ scan }: { scan: Scan }): JSX.Element {
  const text = useText(SCAN_TEXT);
  return (
    <ul class="slots" aria-label={text.faces}>
      {scan.faces.value.map((stickers, slot) => {
        const label = text.face(slot + 1);
        return (
          <li key={slot}>
            {stickers && (
              <button type="button" aria-label={label} title={label} onClick={() => scan.retake(slot)}>
                <Picture view="face" stickers={stickers} />
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Doubt({ scan, reading }: { scan: Scan; reading: ScannedCube }): JSX.Element {
  const text = useText(SCAN_TEXT);
  const names = useText(COLOUR_NAMES);
  const centre = (face: Face): Colour => reading.colours[centreOf(face)];
  return (
    <>
      <h2 aria-live="polite">{text.doubt(names[centre('U')], names[centre('F')])}</h2>
      <div class="buttons">
        {[centre('L'), centre('R')].map((colour) => (
          <Button key={colour} big onClick={() => scan.settleDoubt(colour)}>
            <Swatch colour={colour} />
            {names[colour]}
          </Button>
        ))}
      </div>
      <p class="small muted">{text.whyDoubt}</p>
    </>
  );
}
