#version 300 es
precision highp float;
precision highp int;

uniform int shape;
uniform vec3 haze;

in vec4 tint;
in vec2 within;
in float remoteness;
out vec4 colour;

const int FACES = 0, POINTS = 1, FLOOR = 5;

void main() {
  vec4 c = tint;
  // The lines between cells fade out as the cells get too small to tell apart.
  vec2 pixel = fwidth(within), toLine = (0.5 - abs(fract(within) - 0.5)) / max(pixel, 1e-6);
  float line = (1.0 - min(min(toLine.x, toLine.y), 1.0)) * (1.0 - smoothstep(0.04, 0.2, max(pixel.x, pixel.y)));
  if (shape == FACES) {
    c.rgb = mix(c.rgb * (1.0 - 0.14 * line), haze, 0.55 * remoteness);
  } else if (shape == FLOOR) {
    c.a *= 1.0 + 1.6 * line;
  } else if (shape == POINTS && length(gl_PointCoord - 0.5) > 0.55) {
    discard;
  }
  colour = vec4(c.rgb * c.a, c.a);
}
