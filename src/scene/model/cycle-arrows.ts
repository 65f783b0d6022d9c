import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial, Vector3 } from 'three';
import type { Overlay } from '../../app/view.ts';
import { STICKERS } from '../../cube/geometry.ts';

const STEPS = 32;
const TAIL_AT = 0.12;
const TWO_TRIANGLES = [0, 1, 3, 0, 3, 2].map((corner) => [corner >> 1, corner & 1 ? 1 : -1]);
/** The edge is drawn first, lower and wider, so that an arrow is plain on any colour. */
const LAYERS = [
  { height: 1.56, margin: 0.035, shade: 1 },
  { height: 1.58, margin: 0, shade: 0 },
];

const vertexShader = `attribute float shade;
varying float vShade;
void main() { vShade = shade; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`;
const fragmentShader =
  'varying float vShade; void main() { gl_FragColor = vec4(mix(vec3(0.33, 0.2, 0.85), vec3(1.0), vShade), 1.0); }';

/** Flat arrows from sticker to sticker, over the cube's surface. */
export class CycleArrows extends Mesh {
  private drawn: Overlay['cycles'];

  constructor() {
    super(new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, side: DoubleSide }));
  }

  show(arrows: Overlay['cycles']): void {
    this.visible = arrows !== undefined;
    if (!arrows || arrows === this.drawn) return;
    const layers = LAYERS.map((layer) => arrows.flatMap(([from, to]) => ribbon(from, to, layer)));
    const shades = layers.flatMap((points, at) => points.map(() => LAYERS[at].shade));
    this.drawn = arrows;
    this.geometry.dispose();
    this.geometry = new BufferGeometry().setFromPoints(layers.flat());
    this.geometry.setAttribute('shade', new Float32BufferAttribute(shades, 1));
  }
}

/** The corners of its triangles. */
function ribbon(from: number, to: number, { height, margin }: (typeof LAYERS)[number]): Vector3[] {
  const [start, end] = [from, to].map((place) =>
    new Vector3(...STICKERS[place].normal).multiplyScalar(0.5).add(new Vector3(...STICKERS[place].cubie)),
  );
  // Bent a little to one side, the two arrows of a swap lie apart, and none goes through the middle of the cube.
  const way = end.clone().sub(start);
  const aside =
    way.clone().cross(start).lengthSq() > 0 ? way.clone().cross(start) : new Vector3(1, 2, 3).cross(way);
  const pointAt = (share: number, offset: number): Vector3 => {
    const point = start
      .clone()
      .lerp(end, share)
      .addScaledVector(aside.normalize(), 0.9 * share * (1 - share) + offset);
    return point.multiplyScalar(height / Math.max(...point.toArray().map(Math.abs)));
  };
  return flatArrow(way.length(), margin).map(([along, offset]) => pointAt(along / way.length(), offset));
}

/** As distances along and across. It is in many parts, so that it can bend round an edge. */
function flatArrow(length: number, margin: number): (readonly [number, number])[] {
  const neck = length - Math.min(0.45, 0.3 * length);
  const strip = (from: number, to: number, wide: number, narrow: number): (readonly [number, number])[] =>
    Array.from({ length: STEPS }, (_, part) =>
      TWO_TRIANGLES.map(([end, side]) => {
        const share = (part + end) / STEPS;
        return [from + (to - from) * share, side * (wide + (narrow - wide) * share)] as const;
      }),
    ).flat();
  const half = 0.045 + margin;
  return [
    ...strip(TAIL_AT, neck, half, half),
    ...strip(neck - margin, length + 2 * margin, 0.16 + 2 * margin, 0),
  ];
}
