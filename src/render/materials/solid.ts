import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { BONES_A_ROW } from '../models/boneTexture';
import { NO_EDGE } from '../models/geometry';
import { FINISH } from '../models/paint';
import { LIGHT_MAP_MARGIN } from '../room/lightMap';
import { LeanMaterial } from './leanMaterial';

export const LIGHT_COUNT = 8;
/** Metres that the floor's texture covers before it repeats. */
const PLATING_METRES = 12.8;

const is = (finish: keyof typeof FINISH): string => `abs(finish - ${FINISH[finish]}.0) < 0.5`;

// Colours are squared on the way in and rooted on the way out, which is near enough to linear light.
// `room` is the size of the room and where its plating starts. `mood` is its fade-in, the low-hull alarm, the number of
// lights that are on, and the radius of the painted ring. In a `closeUp`, the room behind the mech fades, and paint shows finer wear.
const SHARED = `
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
float fillFor(vec3 paint) { return step(0.72, min(paint.r, paint.b)) * 0.5 + step(paint.g * 2.5, paint.r) * 0.55; }
// Multisampling shades an edge's pixel from outside its triangle, where light can come out below zero and have no root.
vec3 toScreen(vec3 light) { light = max(light, 0.0); return sqrt(light * (1.0 + light * 0.12) / (0.72 + light)); }
`;

// An instance's sixteen floats are not a matrix: world0 is its place and scale, world1 its turn, first bone and burn,
// world2 its tint, and world3 its livery. A shadow is a copy of the geometry, flattened along the sun and shaded as floor out of the sun.
// It costs no draw call and no shadow map, and overlapping shadows do not darken twice.
const PLACE = `${SHARED}
attribute vec3 position; attribute vec3 normal; attribute vec4 paint; attribute vec4 edges; attribute vec2 rigging;
attribute vec4 world0; attribute vec4 world1; attribute vec4 world2; attribute vec4 world3;
uniform mat4 viewProjection; uniform highp sampler2D bones;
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
  }
  vPlace = p; vPaint = paint; vTint = world2; vFill = fillFor(paint.rgb);
  float livery = ${is('lamp')} ? world3.z : ${is('painted')} || ${is('marked')} ? (min(paint.r, paint.b) > 0.72 ? world3.x : world3.y) : 0.0;
  if (livery > 0.0) vPaint.rgb = vec3(ivec3(int(livery)) >> ivec3(16, 8, 0) & 255) / 255.0;
  gl_Position = viewProjection * vec4(p, 1.0);
  return n;
}`;

const LIT_VERTEX = `${PLACE}
varying vec3 vNormal; varying vec4 vEdges; varying vec4 vSurface;
void main() {
  vNormal = place();
  vEdges = edges;
  vec3 side = abs(normal);
  vSurface = vec4(side.y > 0.6 ? position.xz : side.x > side.z ? position.zy : position.xy, rigging.y, world1.w);
  vSurface.xy += rigging.x * 1.7;
}`;

const LIT_FRAGMENT = `${SHARED}
uniform sampler2D plating; uniform sampler2D lightMap; uniform sampler2D grain; uniform vec4 clock;
uniform vec4 lights[${LIGHT_COUNT}]; uniform vec3 lightColors[${LIGHT_COUNT}];
varying vec3 vNormal; varying vec4 vEdges; varying vec4 vSurface;
float band(float value, float middle, float width, float soft) { return clamp((width - abs(value - middle)) / soft + 0.5, 0.0, 1.0); }
vec3 sea() {
  vec2 at = vPlace.xz;
  float swell = textureLod(grain, at * vec2(0.021, 0.05) + clock.x * vec2(0.004, 0.017), 1.0).g;
  vec4 chop = textureLod(grain, at * vec2(0.05, 0.11) - clock.x * vec2(0.012, -0.03) + swell * 0.12, 0.0);
  float wave = sin(at.y * 1.5 + at.x * 0.45 + swell * 11.0 + clock.x * 1.5708);
  float foam = clamp((wave * 0.3 + chop.r * 0.7 + chop.b * 0.3 - 0.76) * 5.0, 0.0, 1.0);
  return vPaint.rgb * (0.62 + 0.22 * wave + 0.5 * chop.g) + vec3(0.3, 0.34, 0.36) * foam;
}
vec3 space() {
  vec2 cell = floor(vPlace.xz * 1.1);
  vec3 dice = fract(sin(vec3(dot(cell, vec2(12.9, 78.2)), dot(cell, vec2(39.3, 11.1)), dot(cell, vec2(73.1, 52.2)))) * 437.585);
  float star = max(0.0, 1.0 - length(fract(vPlace.xz * 1.1) - 0.15 - dice.xy * 0.7) / (0.04 + 0.09 * dice.z * dice.z)) * step(0.45, dice.z);
  float altitude = length(vPlace.xz - vec2(-30.0, -26.0)) - 27.0;
  float cloud = textureLod(grain, vPlace.xz * 0.03 + clock.x * 0.002, 0.0).g;
  vec3 planet = mix(vec3(0.06, 0.14, 0.3), vec3(0.5, 0.56, 0.64), clamp(cloud * 5.0 - 2.3, 0.0, 1.0)) * exp(altitude * 0.09);
  return (altitude < 0.0 ? planet : vPaint.rgb + star * 1.3) + vec3(0.2, 0.4, 0.8) * exp(-abs(altitude) * 1.3);
}
const float LARGE_FACE = 0.42;
// These two are for a close-up. From above they would only darken the mech.
float grime() {
  float streaks = textureLod(grain, vSurface.xy * vec2(0.9, 0.09), 0.0).r;
  return (1.0 - 0.4 * smoothstep(0.45, 0.8, streaks)) * mix(0.55, 1.0, smoothstep(0.0, 1.3, vPlace.y));
}
float fineSeams(vec2 span, vec2 near, float pixel) {
  float shorter = min(span.x, span.y); float longer = max(span.x, span.y);
  if (shorter < 0.13 || shorter > LARGE_FACE || longer < 0.26) return 1.0;
  float seam = longer > ${NO_EDGE}.0 ? band(near.x, 0.045, 0.004, pixel)
    : band(span.x > span.y ? vEdges.x : vEdges.y, 0.38 * longer, 0.005, pixel) + band(length(near - 0.04), 0.0, 0.011, pixel);
  return 1.0 - 0.8 * min(seam, 1.0);
}
void main() {
  float finish = vPaint.a;
  if (${is('sea')} || ${is('space')}) {
    gl_FragColor = vec4((${is('sea')} ? sea() : space()) * (1.0 - mood.x) * (1.0 - closeUp * 0.6), 1.0);
    return;
  }
  float burn = vSurface.w;
  bool isFloor = finish > ${FINISH.shadow}.0 - 0.5;
  float pixel = length(fwidth(vPlace)) * 0.6;
  vec4 pool = texture2D(lightMap, vPlace.xz / (room.xy + ${2 * LIGHT_MAP_MARGIN}.0) + 0.5);
  vec4 dirt = texture2D(grain, isFloor ? (vPlace.xz + room.zw) * 0.037 : vSurface.xy * 0.45 + vPlace.y * 0.013);
  vec4 plate = texture2D(plating, (vPlace.xz + room.zw) / ${PLATING_METRES});
  vec3 albedo = vPaint.rgb * vPaint.rgb;
  vec3 N; float gloss; float open; float sun = 1.0; vec3 glow = vTint.rgb * vTint.rgb * 1.2;
  if (isFloor) {
    if (pool.a < 0.04) discard;
    float wet = clamp((dirt.g - 0.58) * 9.0, 0.0, 1.0);
    N = normalize(vec3(plate.g - 0.5, 0.45, plate.b - 0.5));
    vec2 rim = abs(vPlace.xz) - room.xy * 0.5;
    float radius = length(vPlace.xz);
    float lines = band(max(rim.x, rim.y), -0.85, 0.06, pixel) + band(radius, mood.w, 0.07, pixel)
      + band(radius, mood.w + 0.42, 0.16, pixel) * step(0.0, sin(atan(vPlace.z, vPlace.x + 0.0001) * 18.0));
    float coat = min(1.0, plate.a + lines) * clamp(dirt.b * 3.2 - 0.9, 0.0, 0.85);
    albedo = mix(PLATE, STRIPE, coat) * plate.r * plate.r * 4.0 * (0.45 + dirt.r) * (1.0 - 0.4 * wet);
    gloss = (0.3 + 0.7 * wet) * min(1.0, plate.r * 2.4);
    open = pool.a;
    sun = ${is('shadow')} ? 0.0 : 0.42;
    glow = vec3(0.0);
  } else {
    N = normalize(vNormal);
    vec2 span = vEdges.xy + vEdges.zw;
    vec2 near = min(vEdges.xy, vEdges.zw);
    float edge = min(near.x, near.y);
    float wear = clamp(((0.004 + 0.068 * dirt.b * dirt.b * dirt.b) * (1.0 - 0.5 * closeUp) - edge) / pixel + 0.5, 0.0, 1.0);
    float shade = 0.72 + 0.56 * dirt.r;
    gloss = 0.55;
    if (${is('lamp')}) {
      // A wide orange face is a furnace, which without a crust would be one flat yellow.
      float crust = step(albedo.b, 0.01) * step(0.1, albedo.g) * smoothstep(0.02, 0.1, edge) * (1.0 - smoothstep(0.45, 0.72, dirt.r));
      glow += albedo * (1.0 - 0.9 * crust) * (1.0 - burn) * max(0.0, 1.0 + vTint.a * 1.4) * (2.6 + min(edge, 0.12) * 14.0);
      albedo *= 0.1; wear = 0.0;
    } else if (${is('bare')}) gloss = 1.0;
    else if (${is('matte')}) { gloss = 0.15; wear *= 0.15; }
    else if (${is('vent')}) shade *= edge < 0.04 ? 1.0 : 0.08 + band(fract((span.x < span.y ? vEdges.x : vEdges.y) * 9.0), 0.5, 0.22, pixel * 9.0);
    else if (${is('hazard')}) albedo = mix(vec3(0.008), albedo, band(fract((vSurface.x + vSurface.y) * 2.6), 0.5, 0.25, pixel * 3.0));
    else if (min(span.x, span.y) > LARGE_FACE) {
      shade *= 1.0 - 0.7 * band(edge, 0.1, 0.009, pixel) - 0.75 * band(length(near - 0.17), 0.0, 0.024, pixel);
    }
    if (${is('marked')}) albedo = mix(albedo, albedo.b > 0.3 ? vec3(0.02, 0.16, 0.55) : vec3(0.02), band(abs(vEdges.x - vEdges.z) / span.x, 0.2, 0.11, pixel * 2.0 / span.x));
    vec3 beneath = vec3(0.34, 0.35, 0.37) + albedo * 0.4;
    if (closeUp > 0.5 && (${is('painted')} || ${is('marked')})) {
      shade *= grime() * fineSeams(span, near, pixel);
      beneath = albedo.r > 0.4 ? vec3(0.06) : beneath;
      wear *= 1.6;
    }
    albedo = mix(albedo * shade, beneath, wear * 0.5);
    gloss = mix(gloss, 1.0, wear) * (1.0 - burn * 0.8);
    albedo = mix(albedo, vec3(0.02 + 0.1 * wear) + albedo * 0.05, min(1.0, burn * (0.7 + dirt.g)));
    open = vSurface.z * (vPlace.y < 0.0 ? 0.6 : 0.4 + 0.6 * min(1.0, vPlace.y * 1.6));
    if (vPlace.y < -0.3) sun = 0.15;
  }
  vec3 V = normalize(eye - vPlace);
  vec3 R = reflect(-V, N);
  vec3 overhead = pool.rgb * pool.rgb * (isFloor ? 5.0 : 2.0) * step(-0.5, vPlace.y);
  float facing = max(dot(N, V), 0.0);
  float fresnel = (1.0 - facing) * (1.0 - facing);
  vec3 light = (SKY * (0.6 + 0.4 * N.y + (isFloor ? 0.0 : facing * 0.7)) + overhead * (0.55 + 0.45 * N.y) * (0.45 + 0.55 * min(1.0, sun * 2.4))) * open
    + KEY * max(dot(N, TO_SUN), 0.0) * sun * (0.5 + 0.5 * open) + HAZE * 14.0 * max(0.0, 0.6 - N.y) * clamp(-vPlace.y * 0.3, 0.0, 1.0);
  if (!isFloor) light += vFill * open * facing * (1.0 - burn) * (1.0 - 0.6 * closeUp);
  float gleam = max(dot(R, normalize(vec3(-0.45, 0.8, 0.42))), 0.0); gleam *= gleam; gleam *= gleam; gleam *= gleam; gleam *= gleam;
  vec3 shine = (KEY * sun * 0.2 + overhead * 0.13) * gleam * open;
  for (int i = 0; i < ${LIGHT_COUNT}; i++) {
    if (float(i) >= mood.z) break;
    vec3 L = lights[i].xyz - vPlace;
    float far = dot(L, L);
    float reach = max(1.0 - far * lights[i].w, 0.0);
    L *= inversesqrt(far + 0.01);
    float spot = max(dot(R, L), 0.0); spot *= spot; spot *= spot;
    vec3 color = lightColors[i] * (reach * reach * reach);
    light += color * (isFloor ? max(dot(N, L), 0.0) * 0.8 + 0.2 : max(dot(N, L), 0.0) * 0.5 * open);
    shine += color * spot * spot * 0.1;
  }
  vec3 color = albedo * light + shine * gloss * (0.35 + albedo * 2.0);
  if (!isFloor) color += RIM * fresnel * fresnel * vSurface.z * (1.0 - burn) * (0.12 + albedo) * clamp(N.y * 0.6 + N.x * 0.4 + 0.7, 0.0, 1.0) * step(0.0, vPlace.y);
  vec2 rim = abs(vPlace.xz) - room.xy * 0.5;
  color.r += mood.y * max(0.0, 1.0 - abs(max(rim.x, rim.y) - 0.3) * 0.6);
  float haze = hazeAt(vPlace);
  color = toScreen(mix(color, HAZE * (0.4 + 1.2 * dirt.a), haze)) + sqrt(max(glow, 0.0)) * (1.0 - haze);
  gl_FragColor = vec4(color * (1.0 - mood.x), 1.0);
}`;

const PLAIN_VERTEX = `${PLACE}
varying vec4 vLit;
void main() {
  vec3 N = place();
  N *= inversesqrt(dot(N, N) + 0.000001);
  float finish = paint.a;
  vec3 albedo = vPaint.rgb * vPaint.rgb * (1.0 - world1.w * 0.9) * (${is('vent')} || ${is('hazard')} ? 0.5 : 1.0);
  vec3 light = (SKY * (0.6 + 0.4 * N.y + max(dot(N, normalize(eye - vPlace)), 0.0) * 0.7) + 0.15 + vFill) * rigging.y * clamp(0.45 + vPlace.y, 0.3, 1.0)
    + KEY * max(dot(N, TO_SUN), 0.0) * step(-0.3, vPlace.y);
  float haze = hazeAt(vPlace);
  vec3 color = ${is('lamp')} ? vPaint.rgb * max(0.1, 1.3 + world2.a - world1.w * 1.3) * (1.0 - haze) : toScreen(mix(albedo * light, HAZE, haze));
  vLit = vec4(color + world2.rgb, ${is('shadow')} ? 0.62 : 1.0);
}`;

const PLAIN_FRAGMENT = `${SHARED}
uniform sampler2D plating; uniform sampler2D lightMap;
varying vec4 vLit;
void main() {
  vec3 color = vLit.rgb;
  if (vPaint.a > ${FINISH.shadow}.0 - 0.5) {
    vec4 pool = textureLod(lightMap, vPlace.xz / (room.xy + ${2 * LIGHT_MAP_MARGIN}.0) + 0.5, 0.0);
    float plate = textureLod(plating, (vPlace.xz + room.zw) / ${PLATING_METRES}, 2.0).r;
    vec2 rim = abs(vPlace.xz) - room.xy * 0.5;
    color = sqrt(PLATE * (SKY + KEY * 0.35 + pool.rgb * pool.rgb * 5.0) * pool.a) * plate * 1.9 * vLit.a;
    color.r += mood.y * max(0.0, 1.5 - abs(max(rim.x, rim.y)));
  }
  gl_FragColor = vec4(color * (1.0 - mood.x), 1.0);
}`;

const OUTLINE_FRAGMENT = `${SHARED}
varying vec3 vNormal; varying vec4 vEdges; varying vec4 vSurface;
void main() {
  vec2 near = min(vEdges.xy, vEdges.zw);
  float line = 1.0 - min(1.0, min(near.x, near.y) / length(fwidth(vPlace)));
  gl_FragColor = vec4(0.35, 0.85, 1.0, (0.07 + 0.6 * line) * step(0.12, vPlace.y));
}`;

function create(
  scene: Scene,
  name: string,
  vertexSource: string,
  fragmentSource: string,
  needAlphaBlending = false,
): LeanMaterial {
  const used = (names: string): string[] =>
    names.split(' ').filter((word) => new RegExp(`uniform [\\w ]+ ${word}\\b`).test(vertexSource + fragmentSource));
  const material = new LeanMaterial(
    name,
    scene,
    { vertexSource, fragmentSource },
    {
      attributes: ['position', 'normal', 'paint', 'edges', 'rigging'],
      uniforms: used('viewProjection eye room palette mood closeUp lights lightColors clock'),
      samplers: used('bones plating lightMap grain'),
      needAlphaBlending,
    },
  );
  // Otherwise Babylon works out the shader's defines again for every mesh in every frame.
  material.freeze();
  return material;
}

export interface SolidMaterials {
  /** Everything solid, lit for each pixel. */
  readonly lit: LeanMaterial;
  /** The same for the lowest quality step: lit for each vertex, and by no moving light. */
  readonly plain: LeanMaterial;
  /** The edges of whatever lies behind something else. */
  readonly outline: LeanMaterial;
  /** The same edges, of a mech that is not there. */
  readonly ghost: LeanMaterial;
}

export function createSolidMaterials(scene: Scene): SolidMaterials {
  const outline = create(scene, 'hidden outline', LIT_VERTEX, OUTLINE_FRAGMENT, true);
  outline.depthFunction = Constants.GREATER;
  outline.disableDepthWrite = true;
  return {
    lit: create(scene, 'worn metal', LIT_VERTEX, LIT_FRAGMENT),
    plain: create(scene, 'plain metal', PLAIN_VERTEX, PLAIN_FRAGMENT),
    outline,
    ghost: Object.assign(create(scene, 'ghost', LIT_VERTEX, OUTLINE_FRAGMENT, true), { disableDepthWrite: true }),
  };
}
