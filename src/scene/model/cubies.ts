import { InstancedBufferAttribute, Mesh, ShaderMaterial, Vector3 } from 'three';
import { AXES, axisOf, STICKERS, type Vector, vector } from '../../cube/geometry.ts';
import type { Move } from '../../cube/move.ts';
import type { Colour } from '../../cube/scheme.ts';
import type { Body, Emphasis, Look } from '../../app/view.ts';
import { cubieGeometry, EDGE_RADIUS } from './cubie-geometry.ts';
import fragmentShader from './cubie.frag?raw';
import vertexShader from './cubie.vert?raw';
import { letterAtlas, letterCell } from './letters.ts';
import poseShader from './pose.glsl?raw';

const SLOTS: readonly Vector[] = Array.from({ length: 27 }, (_, slot) =>
  vector((axis) => (Math.floor(slot / 3 ** axis) % 3) - 1),
);
/** Where each place's tile is kept: in which of the three attributes, and for which cubie. */
const TILES = STICKERS.map(({ cubie, normal }) => ({
  axis: axisOf(normal),
  slot: cubie[0] + 3 * cubie[1] + 9 * cubie[2] + 13,
}));
/** For a sticker that is blank, or that does not matter now. */
const NEUTRAL = '#7c8190';
/** Added to a tile's cell in the letter atlas, it asks the shader for a ring. */
const RING = 64;
const AT_REST: Move = { axis: 0, layers: 0, turns: 0 };

/** The 27 cubies, in one draw call. They hold no state: the shader poses them afresh from one angle. */
export class Cubies {
  readonly letters = letterAtlas();
  private readonly tiles = AXES.map(() => new InstancedBufferAttribute(new Uint8Array(27 * 4), 4));
  private readonly uniforms = {
    letters: { value: this.letters },
    turnAxis: { value: new Vector3() },
    turnLayers: { value: new Vector3() },
    turnAngle: { value: 0 },
    gap: { value: 0 },
    sweep: { value: 0 },
  };
  private readonly material = new ShaderMaterial({
    vertexShader: poseShader + vertexShader,
    fragmentShader,
    uniforms: this.uniforms,
  });
  readonly mesh = new Mesh(cubieGeometry(), this.material);
  private body: Body | undefined;

  constructor() {
    this.mesh.frustumCulled = false;
    this.mesh.geometry.instanceCount = SLOTS.length;
    this.mesh.geometry.setAttribute('slot', new InstancedBufferAttribute(new Float32Array(SLOTS.flat()), 3));
    this.tiles.forEach((tile, axis) => this.mesh.geometry.setAttribute(`tile${'XYZ'[axis]}`, tile));
  }

  paint(
    stickers: readonly (Colour | undefined)[],
    { palette, stickerLetters, body }: Look,
    emphasisAt: (place: number) => Emphasis | undefined,
  ): void {
    if (body !== this.body) this.setBody(body);
    stickers.forEach((own, place) => {
      const { dim, ring } = emphasisAt(place) ?? {};
      const colour = dim ? undefined : own;
      const { axis, slot } = TILES[place];
      const rgb = parseInt((colour ? palette[colour] : NEUTRAL).slice(1), 16);
      const cell = letterCell(place, stickerLetters ? colour : undefined) + (ring ? RING : 0);
      this.tiles[axis].setXYZW(slot, rgb >> 16, (rgb >> 8) & 255, rgb & 255, cell);
    });
    for (const tile of this.tiles) tile.needsUpdate = true;
  }

  pose({ axis, layers, turns }: Move = AT_REST): void {
    const { turnAxis, turnLayers, turnAngle } = this.uniforms;
    turnAngle.value = (turns * Math.PI) / 2;
    turnAxis.value.set(0, 0, 0).setComponent(axis, layers === 0 ? 0 : 1);
    turnLayers.value.set(layers & 1, (layers >> 1) & 1, (layers >> 2) & 1);
  }

  /** `gap` is the room between cubies, and `sweep` how far a band of light has crossed them, from 0 to 1. */
  flourish(gap: number, sweep: number): void {
    // It shrinks a little as it opens, to stay in the frame.
    this.mesh.scale.setScalar(1 / (1 + 0.8 * gap));
    this.uniforms.gap.value = gap;
    this.uniforms.sweep.value = sweep;
  }

  /** Each body is compiled on its own, since software WebGL pays for every branch. */
  private setBody(body: Body): void {
    this.body = body;
    this.material.defines = { EDGE_RADIUS, RING, [body.toUpperCase()]: true };
    this.material.needsUpdate = true;
  }
}
