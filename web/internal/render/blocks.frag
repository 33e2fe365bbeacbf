#version 300 es
precision highp float;

uniform sampler2D ground;
uniform sampler2D overlays[4];
uniform vec4 strengths;

in vec2 place;
in float level;
in float side;
out vec4 colour;

vec3 under(vec3 below, sampler2D overlay, float strength) {
  vec4 above = texture(overlay, place);
  return mix(below, above.rgb, above.a * strength);
}

void main() {
  vec3 c = texture(ground, place).rgb;
  c = under(c, overlays[0], strengths.x);
  c = under(c, overlays[1], strengths.y);
  c = under(c, overlays[2], strengths.z);
  c = under(c, overlays[3], strengths.w);
  // Sides darken towards the foot of each voxel, so levels can be counted.
  colour = vec4(c * (1.0 - side * (1.15 - 0.3 * fract(level))), 1.0);
}
