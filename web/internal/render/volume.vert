#version 300 es
// Everything in a voxel view is made from gl_VertexID and a texture of items.
precision highp float;
precision highp int;

uniform highp usampler2D items;
uniform int shape;
uniform mat3 toView; // across, down and nearer, from the focus
uniform vec3 focus, eye, extent;
uniform vec3 lens; // to clip space across and down, and the eye's distance
uniform float scale; // of a face; or for a point, its pixels at the focus
uniform float roof; // the cutting plane
uniform float facing; // -1 shows faces from within
uniform uint now; // expansions so far
uniform vec3 low, high; // colours
uniform vec2 opacity; // of the frontier, and of the expanded

out vec4 tint;
out vec2 within; // a face, or the floor, in cells of its grid
out float remoteness;

const int FACES = 0, POINTS = 1, CUBES = 2, SQUARES = 3, FRAME = 4, FLOOR = 5;
const ivec2 CORNERS[6] = ivec2[6](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

uvec4 item(int index) {
  int width = textureSize(items, 0).x;
  return texelFetch(items, ivec2(index % width, index / width), 0);
}

vec3 cornerOf(uvec4 it) { return vec3(it.x & 0xffffu, it.x >> 16, it.y & 0xffffu); }

// The twelve edges of a cube, the lowest four first.
vec3 edgeEnd(int vertex) {
  int edge = vertex / 2;
  vec3 v = vec3(vertex & 1, edge & 1, edge >> 2 & 1);
  return edge >= 8 ? vec3(edge >> 1 & 1, v.y, v.x) : (edge & 2) == 0 ? v : v.yxz;
}

bool face(out vec3 at) {
  uvec4 it = item(gl_VertexID / 6);
  int side = int(it.y >> 16 & 7u), axis = min(side / 2, 2);
  ivec2 corner = CORNERS[gl_VertexID % 6];
  vec3 normal = vec3(0.0);
  normal[axis] = side == 6 || side % 2 == 1 ? 1.0 : -1.0;
  at = cornerOf(it);
  bool cutAway = at.z * scale >= roof;
  at[axis] += max(normal[axis], 0.0);
  at[(axis + 1) % 3] += float(corner.x);
  at[(axis + 2) % 3] += float(corner.y);
  at = min(at * scale, extent);
  normal *= facing;

  // A corner is darker for each solid voxel that touches it.
  uint ring = it.y >> 19 & 255u;
  ring = (ring | ring << 8 | ring << 16) >> (corner.y == 0 ? 7 + 2 * corner.x : 13 - 2 * corner.x);
  float shade = float((ring & 1u) + (ring >> 1 & 1u) + (ring >> 2 & 1u));
  float light = 0.74 + 0.2 * normal.z + 0.13 * dot(toView * normal, vec3(-0.8, 0.0, 0.6));
  tint = vec4(side == 6 ? low * 0.62 : mix(low, high, at.z / extent.z) * light * (1.06 - 0.11 * shade), 1.0);
  within = vec2(corner);
  return !cutAway && dot(normal, eye - at) > 0.0;
}

// A node is shown from when it is opened, and fades once it has been expanded. See scene.Lifetime.
bool node(int index, out vec3 at, out float side) {
  uvec4 it = item(index);
  at = cornerOf(it);
  side = float(it.y >> 16 & 0x3fffu);
  bool vanishes = it.y >> 31 == 1u, wasExpanded = (it.y >> 30 & 1u) == 1u, past = it.w <= now;
  tint = vec4(low, past || wasExpanded ? opacity.y : opacity.x);
  return it.z <= now && !(past && vanishes) && at.z < roof;
}

void main() {
  vec3 at;
  float side = 1.0;
  bool shown = true;
  within = vec2(0.5);
  tint = vec4(low, opacity.x);
  if (shape == FACES) {
    shown = face(at);
  } else if (shape == POINTS) {
    shown = node(gl_VertexID, at, side);
    at = min(at + side / 2.0, extent);
  } else if (shape == CUBES) {
    shown = node(gl_VertexID / 24, at, side);
    at = min(at + side * edgeEnd(gl_VertexID % 24), extent);
  } else if (shape == SQUARES) {
    node(gl_VertexID / 8, at, side);
    at = vec3(min(at.xy + side * edgeEnd(gl_VertexID % 8).xy, extent.xy), scale);
  } else if (shape == FRAME) {
    at = edgeEnd(gl_VertexID) * vec3(extent.xy, min(extent.z, roof));
  } else {
    at = vec3(vec2(CORNERS[gl_VertexID]) * extent.xy, 0.0);
    within = at.xy / scale;
    shown = eye.z > 0.0;
  }
  vec3 seen = toView * (at - focus);
  float depth = lens.z - seen.z, near = max(0.4, lens.z / 100.0), far = lens.z + length(extent);
  remoteness = clamp(-seen.z / min(length(extent), 12.0 * lens.z) + 0.2, 0.0, 1.0);
  float size = scale * lens.z / depth;
  gl_PointSize = clamp(size, 1.5, 14.0);
  if (shape == POINTS) {
    tint.a *= clamp(size / 1.5, 0.3, 1.0) * clamp(14.0 / size, 0.0, 1.0); // so that it weighs the same at any distance
  }
  gl_Position = shown ? vec4(seen.xy * lens.xy * lens.z, (depth * (far + near) - 2.0 * far * near) / (far - near), depth) : NOWHERE;
}
