#version 300 es
// Each block is three quads, made from gl_VertexID alone: its top, and the two sides
// that face the camera.
uniform highp usampler2D tops;
uniform vec2 mapSize;
uniform float cellsPerBlock;
uniform vec3 focus;
uniform mat3 toClip;

out vec2 place; // on the map, from 0 to 1
out float level;
out float side; // 0 on top

const float FLOOR = -1.5;
const vec2 CORNERS[6] = vec2[6](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

float topOf(ivec2 block) {
  bool outside = any(lessThan(block, ivec2(0))) || any(greaterThanEqual(block, textureSize(tops, 0)));
  return outside ? FLOOR : float(texelFetch(tops, block, 0).r);
}

void main() {
  int index = gl_VertexID / 18, face = gl_VertexID / 6 % 3, columns = textureSize(tops, 0).x;
  ivec2 block = ivec2(index % columns, index / columns);
  vec2 corner = CORNERS[gl_VertexID % 6], within = corner, sampled = corner;
  level = topOf(block);
  side = 0.0;
  if (face > 0) {
    int axis = face - 1;
    bool farEdge = toClip[axis].z < 0.0;
    ivec2 beyond = block;
    beyond[axis] += farEdge ? 1 : -1;
    within = vec2(corner.x);
    within[axis] = farEdge ? 1.0 : 0.0;
    sampled = vec2(0.5);
    level = mix(min(level, topOf(beyond)), level, corner.y);
    // The light comes from the viewer's left, however the map is turned.
    side = 0.3 + 0.13 * normalize(vec2(toClip[axis].x, toClip[1 - axis].x)).x * (farEdge ? 1.0 : -1.0);
  }
  place = min((vec2(block) + sampled) * cellsPerBlock, mapSize - 0.01) / mapSize;
  gl_Position = vec4(toClip * (vec3(min((vec2(block) + within) * cellsPerBlock, mapSize), level) - focus), 1.0);
}
