// The package has no types of its own.
declare module 'gifenc' {
  export type Rgb = readonly number[];

  interface FrameOptions {
    readonly palette?: readonly Rgb[];
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Rgb[];
  export function nearestColorIndex(palette: readonly Rgb[], colour: Rgb): number;
}
