// Where a cubie is, for the shaders of the cubies and of their hints.
attribute vec3 slot;
// For the tile that faces along each axis: its colour in bytes, and its cell in the letter atlas.
attribute vec4 tileX, tileY, tileZ;
uniform vec3 turnAxis, turnLayers;
uniform float turnAngle, gap;

vec4 tileAlong(vec3 axis) {
  return (abs(axis.x) * tileX + abs(axis.y) * tileY + abs(axis.z) * tileZ) / vec4(255, 255, 255, 1);
}

float turns(vec3 cubie) {
  return dot(turnLayers, vec3(equal(vec3(dot(cubie, turnAxis)), vec3(-1.0, 0.0, 1.0))));
}

// Clockwise, as seen from the positive end of the axis.
vec3 turned(vec3 point, float angle) {
  return mix(turnAxis * dot(turnAxis, point), point, cos(angle)) + sin(angle) * cross(point, turnAxis);
}

mat4 cubieToView() {
  float angle = turnAngle * turns(slot);
  mat3 turn = mat3(turned(vec3(1, 0, 0), angle), turned(vec3(0, 1, 0), angle), turned(vec3(0, 0, 1), angle));
  mat4 toCube = mat4(turn);
  toCube[3].xyz = turn * slot * (1.0 + gap);
  return modelViewMatrix * toCube;
}
