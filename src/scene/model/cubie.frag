// One of BLACK, WHITE and STICKERLESS is defined.
uniform sampler2D letters;

varying vec4 vPlace, vLight;
varying float vSweep;
flat varying vec4 vTile, vFace, vLetter;

const vec3 DARK = vec3(0.05, 0.053, 0.065);
#ifdef WHITE
const float STICKER = 0.405;
#else
const float STICKER = 0.428;
#endif

// A point's distance inside a rounded square, the way to its outline, and the size of a pixel that way.
struct Outline { float inside; vec2 away; float pixel; };

Outline outline(vec2 size, float radius) {
  vec2 beyond = max(abs(vPlace.xy) - (size - radius), 0.0);
  float reach = length(beyond);
  vec2 away = beyond / (reach + 0.001);
  return Outline(radius - reach, away * sign(vPlace.xy), dot(fwidth(vPlace.xy), away) + 0.001);
}

#if defined(STICKERLESS)
flat varying vec3 vAcross, vDown;
const float BEVEL = 0.075;

// The colour runs over the cube's own edges, and stops just short of a neighbour.
Outline tileOutline(vec2 outward, bool isRound) {
  return outline(0.48 + 0.2 * step(0.5, outward), isRound ? 0.26 : 0.09);
}

// Inside, a piece has the colour of its nearest outer face.
vec3 plastic(Outline tile) {
  vec2 near = vPlace.xy * vFace.xy + abs(vFace.xy);
  vec3 inner = mix(vDown, vAcross, smoothstep(-0.01, 0.01, near.x - near.y));
  if (vTile.a > 0.5) return mix(DARK, vTile.rgb, 0.16);
  return vFace.xy == vec2(0.0) ? 2.0 * DARK : inner * vLight.w;
}
#else
const float BEVEL = 0.038;

Outline tileOutline(vec2 outward, bool isRound) {
  return outline(vec2(STICKER), isRound ? 0.2 : 0.11);
}

vec3 plastic(Outline tile) {
#if defined(WHITE)
  // Lines round each sticker and between the cubies keep white apart from white.
  vec2 toSeam = 0.5 - abs(vPlace.xy) + step(0.5, sign(vPlace.xy) * vFace.xy);
  float seam = 1.0 - smoothstep(0.0, 0.016 + tile.pixel, min(toSeam.x, toSeam.y));
  float edge = 1.0 - smoothstep(0.004, 0.012 + tile.pixel, -tile.inside);
  vec3 white = mix(vec3(0.16, 0.18, 0.26), vec3(0.955, 0.96, 0.97), vLight.w);
  return white * (1.0 - min(vTile.a, 1.0) * max(0.5 * seam, 0.25 * edge));
#else
  return DARK + 0.17 * vLight.z;
#endif
}
#endif

void main() {
  // As on a speedcube, the corners that point at the centre are rounder.
  vec2 outward = sign(vPlace.xy) * vFace.xy;
  bool isRound = max(outward.x, outward.y) < 0.5 && outward.x + outward.y > -1.5;
  Outline edge = tileOutline(outward, isRound);
  float cover = clamp(edge.inside / edge.pixel + 0.5, 0.0, 1.0) * min(vTile.a, 1.0);

  float bevel = clamp(1.0 - edge.inside / BEVEL, 0.0, 1.0);
  float slope = bevel * dot(edge.away, vFace.zw);
  #if defined(STICKERLESS)
  // The plastic itself is rounded. Its shaded rim is also what sets white off from a light page.
  vec2 outer = vPlace.xy * vFace.xy;
  float rim = smoothstep(0.39, 0.48, max(outer.x, outer.y));
  vec2 light = vec2(vLight.w + 0.06 - 0.2 * rim * rim, vLight.y + 0.3 * vLight.z * rim);
#elif defined(WHITE)
  vec2 light = vLight.xy + vec2(0.05, 0.0);
#else
  vec2 light = vLight.xy;
#endif
  float swept = max(1.0 - abs(vSweep), 0.0);
  light += vec2(0.15, 0.6 * swept) * swept;
  vec3 tile = vTile.rgb * (light.x - 0.14 * bevel * bevel + 0.3 * min(slope, 0.0) - 0.05 * dot(vPlace.xy, vPlace.xy));
  tile += (1.0 - tile) * (light.y + 0.42 * max(slope, 0.0));

  if (vTile.a > 1.5) {
    // Dark with a light core, to show on any colour.
    Outline ring = outline(vec2(STICKER), isRound ? 0.2 : 0.11);
    float band = abs(ring.inside - 0.05);
    tile = mix(tile, mix(vec3(1.0), DARK, smoothstep(0.02, 0.03, band)), 1.0 - smoothstep(0.05, 0.05 + ring.pixel, band));
  }

  if (vLetter.z > 0.0) {
    float ink = texture2D(letters, (clamp(vPlace.zw + 0.5, 0.0, 1.0) + vLetter.xy) / 7.0).a;
    tile = mix(tile, vLetter.www, ink * vLetter.z);
  }
  gl_FragColor = vec4(mix(plastic(edge), tile, cover), 1.0);
}
