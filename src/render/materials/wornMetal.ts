// The shader that lights solids for each pixel.

import { NO_EDGE } from '../models/geometry';
import { FINISH } from '../models/paint';
import { onLightMap } from '../room/lightMap';
import { EASE } from './ease';
import { is, PLACE, PLATING_METRES, SHARED } from './solidBase';

export const LIGHT_COUNT = 8;

export const LIT_VERTEX = `${PLACE}
varying vec3 vNormal; varying vec4 vEdges; varying vec4 vSurface;
void main() {
  vNormal = place();
  vEdges = edges;
  vec3 side = abs(normal);
  vSurface = vec4(side.y > 0.6 ? position.xz : side.x > side.z ? position.zy : position.xy, rigging.y, world1.w);
  vSurface.xy += rigging.x * 1.7;
}`;

export const LIT_FRAGMENT = `${SHARED}
uniform sampler2D plating; uniform sampler2D lightMap; uniform sampler2D grain; uniform vec4 clock;
uniform vec4 lights[${LIGHT_COUNT}]; uniform vec3 lightColors[${LIGHT_COUNT}];
varying vec3 vNormal; varying vec4 vEdges; varying vec4 vSurface;
${EASE}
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
  return (1.0 - 0.4 * ease(0.45, 0.8, streaks)) * mix(0.55, 1.0, ease(0.0, 1.3, vPlace.y));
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
  vec4 pool = texture2D(lightMap, ${onLightMap('vPlace')});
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
      float crust = step(albedo.b, 0.01) * step(0.1, albedo.g) * ease(0.02, 0.1, edge) * ease(0.72, 0.45, dirt.r);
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
