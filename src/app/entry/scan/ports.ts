// What scanning needs of the world. It is loaded only when someone scans.
import type { Result } from '../../../cube/result.ts';
import type { ScannedCube, Rgb, ScanError, SeenFace } from '../../../vision/types.ts';

export interface Photo {
  readonly name: string;
  readonly size: number;
}

export type CameraFault = 'missing' | 'refused' | 'busy' | 'insecure';

export interface Camera {
  /** What the page shows. Only the view knows what it is. */
  readonly feed: object;
  /** It points at the person, who expects to see a mirror. Its frames are not mirrored for that. */
  readonly facesUser: boolean;
  readonly hasOthers: boolean;
  /** Looks at the next frame. There is none once the camera has been taken away. */
  look(): Promise<{ face: SeenFace | undefined; aspect: number } | undefined>;
  stop(): void;
}

export interface Scanner {
  /** With `another` it takes the next of the device's cameras. */
  openCamera(another: boolean): Promise<Result<Camera, CameraFault>>;
  findInPhoto(photo: Photo): Promise<Result<SeenFace, 'no-face' | 'not-a-picture'>>;
  readCube(faces: readonly (readonly Rgb[])[]): Promise<Result<ScannedCube, ScanError>>;
}
