import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import type { Film } from '../../app/studio/film-port.ts';
import type { Encoder, Format } from './format.ts';
import type { FrameRenderer } from './frame-renderer.ts';

export const VIDEO: Format = { side: 720, frameRate: 30, open };

const CODECS: VideoCodec[] = ['avc', 'vp9', 'vp8'];
const QUALITY = new Quality('very-high');

async function open({ canvas }: FrameRenderer): Promise<Encoder | undefined> {
  const { width, height } = canvas;
  // WebKitGTK crashes if it is asked about encoders before something has started its media library.
  document.createElement('video').canPlayType('video/mp4');
  const codec = await getFirstEncodableVideoCodec(CODECS, { width, height, quality: QUALITY });
  if (!codec) return undefined;
  const source = new CanvasSource(canvas, { codec, quality: QUALITY });
  return new VideoFile(source, codec === 'avc' ? 'mp4' : 'webm').start();
}

class VideoFile implements Encoder {
  private readonly target = new BufferTarget();
  private readonly output: Output;
  private framesAdded = 0;

  constructor(
    private readonly source: CanvasSource,
    private readonly extension: 'mp4' | 'webm',
  ) {
    const format =
      extension === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
    this.output = new Output({ format, target: this.target });
    this.output.addVideoTrack(source, { frameRate: VIDEO.frameRate });
  }

  async start(): Promise<this> {
    await this.output.start();
    return this;
  }

  /** A rest is repeated frames, since editors and sharing sites expect a steady rate. */
  async add(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) {
      await this.source.add(this.framesAdded / VIDEO.frameRate, 1 / VIDEO.frameRate);
      this.framesAdded++;
    }
  }

  async finish(): Promise<Film> {
    await this.output.finalize();
    if (!this.target.buffer) throw new Error('The video is empty.');
    return { bytes: new Uint8Array(this.target.buffer), extension: this.extension };
  }

  async close(): Promise<void> {
    if (this.output.state === 'started') await this.output.cancel();
  }
}
