// `rim` is the way, within the face, in which a vertex of the rim leans out.
attribute vec3 facing, across, rim, slot;
// For the tile that faces along each axis: its colour, and its cell in the letter atlas.
attribute vec4 tileX, tileY, tileZ;
uniform vec3 turnAxis, turnLayers;
uniform float turnAngle;

varying vec4 vPlace;
varying vec3 vLight;
flat varying vec4 vTile, vFace, vLetter;

// The lamps are fixed to the camera, so no side is ever in the dark.
const vec3 KEY = vec3(-0.3, 0.72, 0.62);
const vec3 SHEEN = vec3(-0.12, 0.8, -0.58);

float turns(vec3 cubie) {
  return dot(turnLayers, vec3(equal(vec3(dot(cubie, turnAxis)), vec3(-1.0, 0.0, 1.0))));
}

void main() {
  float outer = step(0.5, dot(slot, facing));
  // An inner face is drawn only while a turn lays it open.
  if (outer == 0.0 && turns(slot) == turns(slot + facing)) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  // Towards a neighbour the rim runs on to meet the neighbour's own, so that no light comes through the grooves.
  vec3 joined = outer * abs(rim) * step(rim * slot, vec3(0.5));
  vec3 free = normalize(facing + rim * (1.0 - joined));
  vec3 core = position - EDGE_RADIUS * normal;
  vec3 point = core + EDGE_RADIUS * (joined == vec3(0.0) ? normal : rim * joined + 0.1 * free);

  mat4 toView = modelViewMatrix * instanceMatrix;
  vec4 seen = toView * vec4(point, 1.0);
  gl_Position = projectionMatrix * seen;

  vec3 lean = mat3(toView) * normal;
  vec3 level = mat3(toView) * facing;
  vec3 eye = normalize(-seen.xyz);
  float sheen = pow(max(dot(reflect(-eye, level), SHEEN), 0.0), 14.0);
  float glint = pow(max(dot(lean, normalize(KEY + eye)), 0.0), 5.0) * (joined == vec3(0.0) ? 0.35 + 0.65 * outer : 0.0);
  float falloff = 0.022 * dot(seen.xyz - modelViewMatrix[3].xyz, KEY);
  vLight = vec3(0.9 + 0.11 * max(dot(level, KEY), 0.0) + falloff, 0.13 * sheen, glint);

  vec4 tile = abs(facing.x) * tileX + abs(facing.y) * tileY + abs(facing.z) * tileZ;
  vec3 down = cross(across, facing);
  vec3 key = KEY * mat3(toView);
  float ring = step(float(RING), tile.a);
  tile.a -= ring * float(RING);
  vTile = vec4(tile.rgb, outer + outer * ring);
  vFace = vec4(dot(slot, across), dot(slot, down), dot(key, across), dot(key, down));

  // Letters stay upright on a spinning face. A face's letter names a place, so it fades from a tile that leaves.
  float angle = turnAngle * turns(slot);
  float spin = angle * dot(facing, turnAxis);
  vec2 place = vec2(dot(point, across), dot(point, down));
  vPlace = vec4(place, mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * place);
  float row = floor((tile.a + 0.5) / 7.0);
  float strength = max(max(abs(dot(facing, turnAxis)), sign(row)), 1.0 - 3.0 * abs(angle));
  float lightInk = step(dot(tile.rgb, vec3(0.3, 0.59, 0.11)), 0.4);
  vLetter = vec4(tile.a - 7.0 * row, row, strength * sign(tile.a), lightInk);
}
