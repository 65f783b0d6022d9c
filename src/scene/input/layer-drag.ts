import { Box3, type Camera, MathUtils, Raycaster, Vector2, Vector3 } from 'three';
import { AXES, type Axis, stickerAt, STICKERS, vector } from '../../cube/geometry.ts';
import { layerAt, type Move } from '../../cube/move.ts';

const HALF_CUBE = 1.5;
/** How far along the face, in cubies, the pointer goes for a quarter turn. */
const CUBIES_A_TURN = 1.9;
/** A direction that points into the screen would otherwise turn wildly for a few pixels. */
const LEAST_FORESHORTENING = 0.6;
const TINY_DRAG_PX = 8;
/** Until its layer has turned this far, a drag may still switch to the other axis. */
const DECIDED_TURNS = 0.2;
const FLICK = { leastTurns: 0.14, turnsPerSecond: 1.6, windowMs: 100 };

/** One way in which the grabbed sticker can go: its layer, and where on screen a positive quarter turn takes it. */
interface Track {
  readonly axis: Axis;
  readonly layers: number;
  readonly reach: Vector2;
}

/** A drag that began on a sticker. Screen positions are in pixels from the middle of the picture, y up. */
export class LayerDrag {
  private track: Track | undefined;
  private isDecided = false;
  private readonly samples: { at: number; turns: number }[];

  private constructor(
    readonly place: number,
    private readonly tracks: readonly Track[],
    private readonly start: Vector2,
    at: number,
  ) {
    this.samples = [{ at, turns: 0 }];
  }

  /** Returns undefined if the pointer is not on the cube. */
  static grab(start: Vector2, at: number, camera: Camera, halfSize: Vector2): LayerDrag | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(start.clone().divide(halfSize), camera);
    const point = caster.ray.intersectBox(
      new Box3().expandByPoint(new Vector3()).expandByScalar(HALF_CUBE),
      new Vector3(),
    );
    if (!point) return undefined;
    const place = stickerUnder(point);
    const onScreen = (where: Vector3): Vector2 =>
      new Vector2().copy(where.clone().project(camera)).multiply(halfSize);
    return new LayerDrag(place, tracksOf(place, point, onScreen), start, at);
  }

  get hasMoved(): boolean {
    return this.track !== undefined;
  }

  /** The layer as the pointer now holds it, once the pointer has shown which way it is going. */
  moveTo(position: Vector2, at: number): Move | undefined {
    const moved = position.clone().sub(this.start);
    const along = ({ reach }: Track): number => Math.abs(moved.dot(reach)) / reach.length();
    if (moved.length() >= TINY_DRAG_PX && !this.isDecided)
      this.track = this.tracks.toSorted((a, b) => along(b) - along(a))[0];
    if (!this.track) return undefined;
    const { axis, layers, reach } = this.track;
    const turns = MathUtils.clamp(moved.dot(reach) / reach.lengthSq(), -4, 4);
    this.isDecided ||= Math.abs(turns) >= DECIDED_TURNS;
    this.samples.push({ at, turns });
    return { axis, layers, turns };
  }

  /** The nearest whole move, which may be of no turns. Undefined if the pointer never moved. */
  release(at: number): Move | undefined {
    if (!this.track) return undefined;
    const { turns } = this.samples[this.samples.length - 1];
    const before = this.samples.findLast((sample) => sample.at <= at - FLICK.windowMs) ?? this.samples[0];
    const speed =
      (1000 * (turns - before.turns) * Math.sign(turns)) / MathUtils.clamp(at - before.at, 1, FLICK.windowMs);
    const flicked = Math.abs(turns) >= FLICK.leastTurns && speed >= FLICK.turnsPerSecond;
    return {
      axis: this.track.axis,
      layers: this.track.layers,
      turns: Math.round(turns) || (flicked ? Math.sign(turns) : 0),
    };
  }
}

function stickerUnder(point: Vector3): number {
  const sizes = point.toArray().map(Math.abs);
  const facing = sizes.indexOf(Math.max(...sizes));
  const cubie = vector((axis) => MathUtils.clamp(Math.round(point.getComponent(axis)), -1, 1));
  return stickerAt(
    cubie,
    vector((axis) => (axis === facing ? cubie[axis] : 0)),
  );
}

function tracksOf(place: number, point: Vector3, onScreen: (where: Vector3) => Vector2): Track[] {
  const { cubie, normal } = STICKERS[place];
  const step = (direction: Vector3): Vector2 => onScreen(direction.add(point)).sub(onScreen(point));
  const fullStep = Math.max(...AXES.map((axis) => step(new Vector3().setComponent(axis, 1)).length()));
  return AXES.filter((axis) => normal[axis] === 0).map((axis) => {
    const reach = step(new Vector3(...normal).cross(new Vector3().setComponent(axis, 1)));
    reach.setLength(CUBIES_A_TURN * Math.max(reach.length(), LEAST_FORESHORTENING * fullStep));
    return { axis, layers: layerAt(cubie[axis]), reach };
  });
}
