import { Images, Paintbrush, SwitchCamera } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Camera } from '../../../app/entry/scan/ports.ts';
import type { Viewfinder } from '../../../app/entry/scan/viewfinder.ts';
import type { CubeEntry } from '../../../app/entry/entry.ts';
import { SCAN_TEXT } from '../../../text/en/entry.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { SOLVE_TEXT } from '../../../text/en/solve.ts';
import type { SeenFace } from '../../../vision/types.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { cssColour } from '../../ui/Swatch.tsx';
import './CameraView.css';
import { ScanLayout } from './ScanLayout.tsx';

/** The size of the square that suggests where to hold the cube. */
const GUIDE_SHARE = 0.54;

export function CameraView({ entry }: { entry: CubeEntry }): JSX.Element {
  const { viewfinder, scan } = entry;
  const text = useText(SCAN_TEXT);
  const camera = viewfinder.camera.value;
  const missing = scan.missing.value;
  if (viewfinder.fault.value) return <NoCamera entry={entry} words={text.faults[viewfinder.fault.value]} />;
  const wanted = missing === 6 ? text.first : text.another(missing);
  const watching = viewfinder.isSettling.value ? text.steady : wanted;
  return (
    <ScanLayout
      entry={entry}
      main={camera && <Feed camera={camera} viewfinder={viewfinder} />}
      instruction={camera ? watching : text.opening}
      detail={text.anyOrder}
    >
      {camera?.hasOthers && (
        <Button icon={SwitchCamera} onClick={() => viewfinder.start(true)}>
          {text.otherCamera}
        </Button>
      )}
    </ScanLayout>
  );
}

function NoCamera({ entry, words }: { entry: CubeEntry; words: string }): JSX.Element {
  const { ways, otherWays } = useText(SOLVE_TEXT);
  return (
    <div class="reading no-camera">
      <p class="large" role="alert">
        {words}
      </p>
      <Button big kind="primary" icon={Images} onClick={() => entry.show('photos')}>
        {ways.photos[0]}
      </Button>
      <Button big icon={Paintbrush} onClick={() => entry.show('paint')}>
        {ways.paint[0]}
      </Button>
      <div class="buttons">
        <Button onClick={() => entry.viewfinder.start(false)}>{useText(SHELL_TEXT).retry}</Button>
        <Button onClick={() => entry.show('start')}>{otherWays}</Button>
      </div>
    </div>
  );
}

function Feed({ camera, viewfinder }: { camera: Camera; viewfinder: Viewfinder }): JSX.Element {
  const text = useText(SCAN_TEXT);
  const { face, aspect, steadiness, isTaken } = viewfinder.lastFrame.value;
  const attach = useCallback(
    (host: HTMLElement | null) => host?.replaceChildren(camera.feed as Node),
    [camera],
  );
  const guide = GUIDE_SHARE * Math.min(1, aspect);
  const outline = face?.corners.map(([x, y]) => [x * aspect, y]).join(' ');
  return (
    <div class="feed" role="img" aria-label={text.camera} data-mirrored={camera.facesUser}>
      <div ref={attach} />
      <svg viewBox={`0 0 ${aspect} 1`} preserveAspectRatio="xMidYMid slice">
        {!face && (
          <rect x={(aspect - guide) / 2} y={(1 - guide) / 2} width={guide} height={guide} rx="0.04" />
        )}
        {face && <polygon points={outline} />}
        {face && (
          <polygon
            class="settled"
            points={outline}
            pathLength={1}
            stroke-dasharray={`${isTaken ? 1 : steadiness} 1`}
          />
        )}
        {face && <Dots face={face} aspect={aspect} />}
      </svg>
    </div>
  );
}

/** The colour that it reads on each sticker. */
function Dots({ face: { corners, stickers }, aspect }: { face: SeenFace; aspect: number }): JSX.Element {
  const [a, b, c, d] = corners;
  const side = Math.hypot((b[0] - a[0]) * aspect, b[1] - a[1]);
  const middleOf = (cell: number, axis: number): number => {
    const across = ((cell % 3) + 0.5) / 3;
    const down = (Math.floor(cell / 3) + 0.5) / 3;
    return (
      (1 - down) * ((1 - across) * a[axis] + across * b[axis]) +
      down * ((1 - across) * d[axis] + across * c[axis])
    );
  };
  return (
    <>
      {stickers.map((colour, cell) => (
        <circle
          key={cell}
          cx={middleOf(cell, 0) * aspect}
          cy={middleOf(cell, 1)}
          r={side / 16}
          fill={cssColour(colour)}
        />
      ))}
    </>
  );
}
