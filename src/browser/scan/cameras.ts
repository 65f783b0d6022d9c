import type { Camera, CameraFault } from '../../app/entry/scan/ports.ts';
import { failure, type Result, success } from '../../cube/result.ts';
import type { SeenFace } from '../../vision/types.ts';

type FaceFinder = (frame: ImageBitmap) => Promise<SeenFace | undefined>;

/** A face needs few pixels, and a larger frame takes longer to hand over. */
const WANTED_SIZE = { width: { ideal: 640 }, height: { ideal: 480 } };
const FAULTS: Record<string, CameraFault | undefined> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  NotSupportedError: 'missing',
  OverconstrainedError: 'missing',
};

/** The device's cameras. The one at the back comes first. */
export class Cameras {
  private lastId: string | undefined;

  constructor(private readonly findFace: FaceFinder) {}

  async open(another: boolean): Promise<Result<Camera, CameraFault>> {
    if (!navigator.mediaDevices) return failure(isSecureContext ? 'missing' : 'insecure');
    try {
      const which = another ? { deviceId: { exact: await this.nextId() } } : { facingMode: 'environment' };
      const stream = await navigator.mediaDevices.getUserMedia({ video: { ...WANTED_SIZE, ...which } });
      return success(await this.cameraOn(stream));
    } catch (error) {
      return failure(FAULTS[error instanceof Error ? error.name : ''] ?? 'busy');
    }
  }

  private async lookAt(frame: ImageBitmap | undefined): ReturnType<Camera['look']> {
    if (!frame) return undefined;
    // The frame has no size once it has been handed over.
    const aspect = frame.width / frame.height;
    return { aspect, face: await this.findFace(frame) };
  }

  private async nextId(): Promise<string> {
    const ids = await cameraIds();
    return ids[(ids.indexOf(this.lastId ?? '') + 1) % ids.length];
  }

  private async cameraOn(stream: MediaStream): Promise<Camera> {
    const [track] = stream.getVideoTracks();
    const { deviceId, facingMode } = track.getSettings();
    const video = Object.assign(document.createElement('video'), {
      srcObject: stream,
      muted: true,
      playsInline: true,
      autoplay: true,
    });
    this.lastId = deviceId;
    return {
      feed: video,
      // A laptop's camera does not say which way it faces.
      facesUser: facingMode !== 'environment',
      hasOthers: (await cameraIds()).length > 1,
      look: async () => this.lookAt(await nextFrame(video, track)),
      stop: () => track.stop(),
    };
  }
}

async function cameraIds(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind }) => kind === 'videoinput').map(({ deviceId }) => deviceId);
}

async function nextFrame(video: HTMLVideoElement, track: MediaStreamTrack): Promise<ImageBitmap | undefined> {
  const { currentTime } = video;
  while (video.currentTime === currentTime || video.readyState < video.HAVE_CURRENT_DATA) {
    if (track.readyState === 'ended') return undefined;
    // iOS may leave the video paused after a switch of apps. A refusal is tried again at the next frame.
    if (video.paused) video.play().catch(() => undefined);
    await new Promise(requestAnimationFrame);
  }
  return createImageBitmap(video);
}
