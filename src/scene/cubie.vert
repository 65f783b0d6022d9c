attribute vec3 facing, across, slot;
attribute float isMiddle;
// For the tile that faces along each axis: its colour, and its cell in the letter atlas.
attribute vec4 tileX, tileY, tileZ;
uniform vec3 turnAxis, turnLayers;
uniform float turnAngle;

varying vec4 vPlace;
varying vec3 vLight;
flat varying vec4 vTile, vFace;
flat varying vec4 vLetter;

// The lamps are fixed to the camera, so no side is ever in the dark.
const vec3 KEY = vec3(-0.3, 0.72, 0.62);
const vec3 SHEEN = vec3(-0.12, 0.8, -0.58);

void main() {
  vec3 down = cross(across, facing);
  float outer = step(0.5, dot(slot, facing));
  float onAxis = abs(dot(facing, turnAxis));
  mat4 toView = modelViewMatrix * instanceMatrix;
  vec4 seen = toView * vec4(position, 1.0);
  gl_Position = isMiddle > outer + onAxis ? vec4(2.0, 2.0, 2.0, 1.0) : projectionMatrix * seen;

  vec3 lean = mat3(toView) * normal;
  vec3 level = mat3(toView) * facing;
  vec3 eye = normalize(-seen.xyz);
  float sheen = pow(max(dot(reflect(-eye, level), SHEEN), 0.0), 14.0);
  float depth = dot(slot + position, facing);
  float glint = pow(max(dot(lean, normalize(KEY + eye)), 0.0), 5.0) * smoothstep(1.38, 1.5, depth);
  float falloff = 0.028 * dot(seen.xyz - modelViewMatrix[3].xyz, KEY);
  vLight = vec3(0.87 + 0.14 * max(dot(level, KEY), 0.0) + falloff, 0.13 * sheen, glint);

  vec4 tile = abs(facing.x) * tileX + abs(facing.y) * tileY + abs(facing.z) * tileZ;
  vec3 key = KEY * mat3(toView);
  vTile = vec4(tile.rgb, outer);
  vFace = vec4(dot(slot, across), dot(slot, down), dot(key, across), dot(key, down));

  // Letters stay upright on a spinning face. A face's letter names a place, so it fades from a tile that leaves.
  float angle = turnAngle * turnLayers[int(dot(slot, turnAxis) + 1.5)];
  float spin = angle * dot(facing, turnAxis);
  vec2 place = vec2(dot(position, across), dot(position, down));
  vPlace = vec4(place, mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * place);
  float row = floor((tile.a + 0.5) / 7.0);
  float lightInk = step(dot(tile.rgb, vec3(0.3, 0.59, 0.11)), 0.4);
  vLetter = vec4(tile.a - 7.0 * row, row, max(max(onAxis, sign(row)), 1.0 - 3.0 * abs(angle)), lightInk);
}
