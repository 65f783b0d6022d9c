import { Camera, ClipboardType, Images, Paintbrush } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SolveScreen } from '../../app/solve/solve.ts';
import { apply, SOLVED } from '../../cube/cube.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { movesOf } from '../../notation/parse.ts';
import { SOLVE_TEXT } from '../../text/page/solve.ts';
import { useApp, useText } from '../page.ts';
import { GamePicture, Picture } from '../ui/Picture.tsx';
import { Tile } from '../ui/Tile.tsx';
import { FollowView } from './FollowView.tsx';
import { PainterView } from './PainterView.tsx';
import { CameraView } from './scan/CameraView.tsx';
import { PhotoInput, PhotosView } from './scan/PhotosView.tsx';
import './SolveView.css';
import { TextView } from './TextView.tsx';

const PAGES = {
  start: Start,
  camera: CameraView,
  photos: PhotosView,
  text: TextView,
  paint: PainterView,
  follow: FollowView,
};
/** The cube in the picture of each step. */
const STEP_MOVES = ["F2 L D' B R' U2 L' F D", 'U R', ''];

export function SolveView({ screen }: { screen: SolveScreen }): JSX.Element {
  const Page = PAGES[screen.page.value];
  return (
    <>
      <Page screen={screen} />
      <PhotoInput screen={screen} />
    </>
  );
}

function Start({ screen }: { screen: SolveScreen }): JSX.Element {
  const text = useText(SOLVE_TEXT);
  return (
    <div class="reading">
      <h2 class="title">{text.title}</h2>
      <ol class="three-steps">
        {text.steps.map((step, at) => (
          <li key={step}>
            <Picture view="cube" stickers={colours(apply(SOLVED, movesOf(STEP_MOVES[at])), SCHEMES.wca)} />
            {step}
          </li>
        ))}
      </ol>
      <Ways screen={screen} />
    </div>
  );
}

function Ways({ screen }: { screen: SolveScreen }): JSX.Element {
  const { play } = useApp();
  const { ways } = useText(SOLVE_TEXT);
  return (
    <div class="tiles">
      <Tile words={ways.camera} primary onClick={() => screen.startScan('camera')}>
        <Camera />
      </Tile>
      {screen.hasUnfinishedSolution.value && (
        <Tile words={ways.resume} onClick={() => screen.show('follow')}>
          <GamePicture game={screen.follower.game} />
        </Tile>
      )}
      <Tile words={ways.photos} onClick={() => screen.startScan('photos')}>
        <Images />
      </Tile>
      <Tile words={ways.paint} onClick={() => screen.show('paint')}>
        <Paintbrush />
      </Tile>
      <Tile words={ways.text} onClick={() => screen.show('text')}>
        <ClipboardType />
      </Tile>
      <Tile words={ways.play} onClick={() => screen.solveFromPlay()}>
        <GamePicture game={play.game} />
      </Tile>
    </div>
  );
}
