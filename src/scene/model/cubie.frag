uniform sampler2D letters;

varying vec4 vPlace;
varying vec3 vLight;
flat varying vec4 vTile, vFace;
flat varying vec4 vLetter;

const vec3 PLASTIC = vec3(0.05, 0.053, 0.065);
const float TILE = 0.428;

void main() {
  vec2 side = sign(vPlace.xy);
  // As on a speedcube, the corners that point at the centre are rounder.
  vec2 outward = side * vFace.xy;
  float radius = max(outward.x, outward.y) < 0.5 && outward.x + outward.y > -1.5 ? 0.2 : 0.11;
  vec2 past = abs(vPlace.xy) - (TILE - radius);
  vec2 beyond = max(past, 0.0);
  float reach = length(beyond);
  float inside = radius - reach;
  vec2 away = beyond / (reach + 0.001);
  float pixel = dot(fwidth(vPlace.xy), away) + 0.001;
  float cover = clamp(inside / pixel + 0.5, 0.0, 1.0) * min(vTile.a, 1.0);

  float bevel = clamp(1.0 - inside / 0.038, 0.0, 1.0);
  float slope = bevel * dot(away * side, vFace.zw);
  vec3 tile = vTile.rgb * (vLight.x - 0.14 * bevel * bevel + 0.3 * min(slope, 0.0) - 0.05 * dot(vPlace.xy, vPlace.xy));
  tile += (1.0 - tile) * (vLight.y + 0.42 * max(slope, 0.0));

  if (vTile.a > 1.5) {
    // Dark with a light core, to show on any colour.
    float band = abs(inside - 0.05);
    tile = mix(tile, mix(vec3(1.0), PLASTIC, smoothstep(0.02, 0.03, band)), 1.0 - smoothstep(0.05, 0.05 + pixel, band));
  }

  if (vLetter.z > 0.0) {
    float ink = texture2D(letters, (clamp(vPlace.zw + 0.5, 0.0, 1.0) + vLetter.xy) / 7.0).a;
    tile = mix(tile, vLetter.www, ink * vLetter.z);
  }
  gl_FragColor = vec4(mix(PLASTIC + 0.17 * vLight.z, tile, cover), 1.0);
}
