import { useSignal } from '@preact/signals';
import { Clapperboard, Copy, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Publisher } from '../../app/studio/publisher.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { download } from '../download.ts';
import { useApp, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Switch } from '../ui/controls/Field.tsx';
import { Drawn } from '../ui/Picture.tsx';
import { Segments } from '../ui/controls/Segments.tsx';
import type { StudioProps } from './Editor.tsx';

interface Props {
  publisher: Publisher;
}

export function PublishView({
  studio: {
    publisher,
    editor: { faults },
  },
}: StudioProps): JSX.Element {
  return (
    <>
      <Pictures publisher={publisher} />
      <Films publisher={publisher} />
      <Embedding publisher={publisher} faults={faults.value} />
    </>
  );
}

function Pictures({ publisher }: Props): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const svg = (): Blob => new Blob([publisher.svg], { type: 'image/svg+xml' });
  return (
    <section class="studio-picture small" aria-label={text.picture}>
      <Drawn spec={publisher.picture.value} label={text.picture} />
      <div class="stack tight">
        <Segments
          label={text.picture}
          value={publisher.view.value}
          options={text.views}
          onChange={(view) => publisher.show(view)}
        />
        {publisher.drawsCase.value && <p class="muted">{text.drawsCase}</p>}
        <Switch label={text.arrows} on={publisher.arrows.value} onChange={(on) => publisher.showArrows(on)} />
        <div class="buttons">
          <Button icon={Download} onClick={() => download(publisher.fileName('svg'), svg())}>
            SVG
          </Button>
          <Button
            icon={Download}
            onClick={async () => download(publisher.fileName('png'), await pngOf(svg()))}
          >
            PNG
          </Button>
        </div>
      </div>
    </section>
  );
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new RangeError('No PNG')))),
  );
}

function Films({ publisher }: Props): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const share = publisher.filming.value;
  const fault = publisher.filmFault.value;
  const save = async (kind: 'gif' | 'video'): Promise<void> => {
    const film = await publisher.film(kind);
    if (film) download(publisher.fileName(film.extension), new Blob([film.bytes]));
  };
  return (
    <section class="stack tight">
      <h2>{text.film}</h2>
      <div class="buttons">
        {share === undefined ? (
          (['gif', 'video'] as const).map((kind) => (
            <Button key={kind} icon={Clapperboard} onClick={() => save(kind)}>
              {text.films[kind]}
            </Button>
          ))
        ) : (
          <>
            <label class="stack tight small muted">
              {text.filming}
              <progress class="bar" value={share} />
            </label>
            <Button onClick={() => publisher.cancelFilm()}>{text.cancel}</Button>
          </>
        )}
      </div>
      {fault && <Alert small>{text.filmFaults[fault]}</Alert>}
    </section>
  );
}

function Embedding({ publisher: { snippet }, faults }: Props & { faults: readonly string[] }): JSX.Element {
  const { messages } = useApp();
  const isMissing = useSignal(false);
  const savePlayer = async (): Promise<void> => {
    const script = await fetchPlayer().catch(() => undefined);
    isMissing.value = !script;
    if (script) download('player.js', script);
  };
  const text = useText(STUDIO_TEXT);
  return (
    <section class="stack tight small">
      <h2 class="studio-heading">{text.embed}</h2>
      <textarea class="input notation" rows={4} readOnly aria-label={text.snippet} value={snippet} />
      {faults.length > 0 && (
        <Alert small whileTyping>
          {text.leftOut(faults.join(' '))}
        </Alert>
      )}
      <p class="muted">{text.besidePage}</p>
      <div class="buttons">
        <Button icon={Copy} onClick={() => messages.copy(snippet)}>
          {text.copySnippet}
        </Button>
        <Button icon={Download} onClick={savePlayer}>
          {text.downloadPlayer}
        </Button>
      </div>
      {isMissing.value && <Alert small>{text.playerMissing}</Alert>}
    </section>
  );
}

/** A host may answer for a file that it lacks with a page of its own. */
async function fetchPlayer(): Promise<Blob | undefined> {
  const response = await fetch('player.js');
  return response.ok && response.headers.get('Content-Type')?.includes('html') !== true
    ? response.blob()
    : undefined;
}
