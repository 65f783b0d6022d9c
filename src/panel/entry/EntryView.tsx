import { Camera, ClipboardType, Images, Paintbrush } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { CubeEntry } from '../../app/entry/entry.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { useApp, useText } from '../page.ts';
import { GamePicture } from '../ui/Picture.tsx';
import { Tile } from '../ui/controls/Tile.tsx';
import { PainterView } from './PainterView.tsx';
import { SmartCubeTile } from './SmartCubeTile.tsx';
import { CameraView } from './scan/CameraView.tsx';
import { PhotosView } from './scan/PhotosView.tsx';
import { TextView } from './TextView.tsx';

const PAGES = { camera: CameraView, photos: PhotosView, text: TextView, paint: PainterView };

interface Props {
  entry: CubeEntry;
  /** What stands above the ways in. */
  heading: ComponentChildren;
  /** A way that only this screen has. */
  children?: ComponentChildren;
}

export function EntryView({ entry, heading, children }: Props): JSX.Element {
  const { play, smartCube } = useApp();
  const { ways } = useText(SOLVE_TEXT);
  const page = entry.page.value;
  if (page !== 'start') {
    const Page = PAGES[page];
    return <Page entry={entry} />;
  }
  return (
    <div class="reading">
      {heading}
      <div class="tiles">
        <SmartCubeTile entry={entry} />
        <Tile
          words={ways.camera}
          primary={!smartCube.isConnected.value}
          onClick={() => entry.startScan('camera')}
        >
          <Camera />
        </Tile>
        {children}
        <Tile words={ways.photos} onClick={() => entry.startScan('photos')}>
          <Images />
        </Tile>
        <Tile words={ways.paint} onClick={() => entry.startPainting()}>
          <Paintbrush />
        </Tile>
        <Tile words={ways.text} onClick={() => entry.show('text')}>
          <ClipboardType />
        </Tile>
        <Tile words={ways.play} onClick={() => entry.takeFromPlay()}>
          <GamePicture game={play.game} />
        </Tile>
      </div>
    </div>
  );
}
