// The GLSL that every solid material starts from.

import { BONES_A_ROW } from '../models/boneTexture';
import { FINISH } from '../models/paint';

/** Metres that the floor's texture covers before it repeats. */
export const PLATING_METRES = 12.8;

export const is = (finish: keyof typeof FINISH): string => `abs(finish - ${FINISH[finish]}.0) < 0.5`;

// Colours are squared on the way in and rooted on the way out, which is near enough to linear light.
// `room` is the size of the room and where its plating starts. `mood` is its fade-in, the low-hull alarm, the number of
// lights that are on, and the radius of the painted ring. In a `closeUp`, the room behind the mech fades, and paint shows finer wear.
export const SHARED = `
precision highp float;
uniform vec3 eye;
uniform vec4 room;
uniform vec3 palette[6];
uniform vec4 mood;
uniform float closeUp;
#define KEY palette[0]
#define SKY palette[1]
#define RIM palette[2]
#define HAZE palette[3]
#define PLATE palette[4]
#define STRIPE palette[5]
const vec3 TO_SUN = vec3(-0.45, 0.845, 0.29);
varying vec3 vPlace; varying vec4 vPaint; varying vec4 vTint; varying float vFill;
float hazeAt(vec3 place) {
  float outside = length(max(abs(place.xz) - room.xy * 0.5 - 1.0, 0.0));
  if (closeUp > 0.5) return clamp((place.z - eye.z - 8.5) * 0.24 + max(-place.y, 0.0) * 0.3, 0.0, 0.9);
  return min(0.88, max(-place.y, 0.0) * 0.068 + outside * 0.05);
}
// Only the mech is painted near white, and only enemies red. Neither is ever left in the dark.
bool isRed(vec3 paint) { return paint.r >= paint.g * 2.5; }
float fillFor(vec3 paint) { return step(0.72, min(paint.r, paint.b)) * 0.5 + float(isRed(paint)) * 0.55; }
// Multisampling shades an edge's pixel from outside its triangle, where light can come out below zero and have no root.
vec3 toScreen(vec3 light) { light = max(light, 0.0); return sqrt(light * (1.0 + light * 0.12) / (0.72 + light)); }
`;

// An instance's sixteen floats are not a matrix: world0 is its place and scale, world1 its turn, first bone and burn,
// world2 its tint, and world3 its livery. A shadow is a copy of the geometry, flattened along the sun and shaded as floor out of the sun.
// It costs no draw call and no shadow map, and overlapping shadows do not darken twice.
export const PLACE = `${SHARED}
attribute vec3 position; attribute vec3 normal; attribute vec4 paint; attribute vec4 edges; attribute vec2 rigging;
attribute vec4 world0; attribute vec4 world1; attribute vec4 world2; attribute vec4 world3;
uniform mat4 viewProjection; uniform highp sampler2D bones; uniform vec3 enemyPaint;
vec3 place() {
  vec3 p = position; vec3 n = normal;
  if (world1.z >= 0.0) {
    int bone = int(world1.z + rigging.x + 0.5);
    ivec2 texel = ivec2((bone % ${BONES_A_ROW}) * 3, bone / ${BONES_A_ROW});
    vec4 x = texelFetch(bones, texel, 0); vec4 y = texelFetch(bones, texel + ivec2(1, 0), 0); vec4 z = texelFetch(bones, texel + ivec2(2, 0), 0);
    p = vec3(dot(x.xyz, p) + x.w, dot(y.xyz, p) + y.w, dot(z.xyz, p) + z.w);
    n = vec3(dot(x.xyz, n), dot(y.xyz, n), dot(z.xyz, n));
  } else {
    mat2 turn = mat2(world1.y, -world1.x, world1.x, world1.y);
    p.xz = turn * p.xz; n.xz = turn * n.xz;
  }
  p = p * world0.w + world0.xyz;
  float finish = paint.a;
  if (${is('shadow')}) {
    p.xz = clamp(p.xz - TO_SUN.xz / TO_SUN.y * max(p.y, 0.0), room.xy * -0.5, room.xy * 0.5);
    p.y = 0.012;
    // What has sunk this far is under the floor, or in a pit.
    if (world0.y < -0.62) p = vec3(0.0);
  }
  vPlace = p; vPaint = paint; vTint = world2; vFill = fillFor(paint.rgb);
  bool isArmor = ${is('painted')} || ${is('marked')};
  float livery = ${is('lamp')} ? world3.z : isArmor ? (min(paint.r, paint.b) > 0.72 ? world3.x : world3.y) : 0.0;
  if (livery > 0.0) vPaint.rgb = vec3(ivec3(int(livery)) >> ivec3(16, 8, 0) & 255) / 255.0;
  if (enemyPaint != vec3(0.0) && isArmor && isRed(vPaint.rgb)) vPaint.rgb = enemyPaint * (0.35 + 0.93 * vPaint.r);
  gl_Position = viewProjection * vec4(p, 1.0);
  return n;
}`;
