// `rim` is the way, within the face, in which a vertex of the rim leans out.
attribute vec3 facing, across, rim;
uniform float sweep;

varying vec4 vPlace, vLight;
// How far a point is from the middle of the band of light.
varying float vSweep;
flat varying vec4 vTile, vFace, vLetter;
#ifdef STICKERLESS
flat varying vec3 vAcross, vDown;
#endif

// The lamps are fixed to the camera, so no side is ever in the dark.
const vec3 KEY = vec3(-0.3, 0.72, 0.62);
const vec3 SHEEN = vec3(-0.12, 0.8, -0.58);
const vec2 SWEEP_WAY = vec2(0.8, -0.6);

void main() {
  float outer = step(0.5, dot(slot, facing));
  // An inner face is drawn only while a turn or a gap lays it open.
  if (outer == 0.0 && gap == 0.0 && turns(slot) == turns(slot + facing)) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  // Towards a neighbour the rim runs on to meet the neighbour's own, so that no light comes through the grooves.
  vec3 joined = outer * abs(rim) * step(rim * slot, vec3(0.5));
  vec3 free = normalize(facing + rim * (1.0 - joined));
  vec3 core = position - EDGE_RADIUS * normal;
  vec3 closed = joined == vec3(0.0) ? normal : rim * joined + 0.1 * free;
  vec3 point = core + EDGE_RADIUS * mix(closed, normal, smoothstep(0.0, 0.03, gap));

  mat4 toView = cubieToView();
  vec4 seen = toView * vec4(point, 1.0);
  gl_Position = projectionMatrix * seen;

  vec3 lean = normalize(mat3(toView) * normal);
  vec3 level = normalize(mat3(toView) * facing);
  vec3 eye = normalize(-seen.xyz);
  vec3 fromMiddle = seen.xyz - modelViewMatrix[3].xyz;
  float sheen = pow(max(dot(reflect(-eye, level), SHEEN), 0.0), 14.0);
  vSweep = dot(fromMiddle.xy, SWEEP_WAY) - 3.7 * (2.0 * sweep - 1.0);
  float glint = pow(max(dot(lean, normalize(KEY + eye)), 0.0), 5.0) * (joined == vec3(0.0) ? 0.35 + 0.65 * outer : 0.0);
  float falloff = 0.022 * dot(fromMiddle, KEY);
  // Pale plastic shows its shape by shade, and less light reaches the inside of the cube.
  float shade = 0.78 + 0.2 * dot(lean, KEY) - 0.3 * (1.0 - smoothstep(-0.1, 0.4, dot(lean, eye))) + falloff;
  shade *= mix(0.2 + 0.33 * min(length(slot + point), 1.9), 1.0, outer);
  vLight = vec4(0.9 + 0.11 * max(dot(level, KEY), 0.0) + falloff, 0.13 * sheen, glint, shade);

  vec4 tile = tileAlong(facing);
  vec3 down = cross(across, facing);
  vec3 key = KEY * mat3(toView);
  float ring = step(float(RING), tile.a);
  tile.a -= ring * float(RING);
  vTile = vec4(tile.rgb, outer + outer * ring);
  vFace = vec4(dot(slot, across), dot(slot, down), dot(key, across), dot(key, down));
#ifdef STICKERLESS
  vAcross = tileAlong(across).rgb;
  vDown = tileAlong(down).rgb;
#endif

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
