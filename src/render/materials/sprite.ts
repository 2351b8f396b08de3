import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { onLightMap, WALL_ALPHA } from '../room/lightMap';
import { EASE } from './ease';
import { LeanMaterial } from './leanMaterial';

/**
 * Each shape is GLSL that sets `a` (coverage), and optionally `hot` (white core) and `ink` (dark outline).
 * It reads `p` (-1 to 1; y runs along the sprite), `r`, `t` (the sprite's progress) and `aspect`.
 */
const SHAPES = {
  glow: 'a = max(1.0 - r, 0.0); a *= a; hot = a * a * a * 0.6;',
  streak:
    'float nose = max((p.y - 1.0) * aspect + 1.0, 0.0);' +
    'a = max(1.0 - length(vec2(p.x, nose)), 0.0) * ease(-1.0, 0.6, p.y); hot = ease(0.5, 0.9, a);',
  beam: 'a = 1.0 - abs(p.x); hot = ease(0.6, 0.9, a); a *= a * 1.3;',
  sight: 'a = ease(1.0, 0.25, abs(p.x)); hot = (0.45 + 0.55 * t) * ease(0.5, 0.1, abs(p.x));',
  fire: 'a = 0.8 * ease(0.9, 0.3, r + 0.07 * sin(turn * 5.0 + t * 7.0) + 0.04 * sin(turn * 9.0 - t * 5.0)); hot = 0.4 * (1.0 - t) * ease(0.55, 0.0, r);',
  wave:
    'float ahead = p.y * 0.5 + 0.5; float d = length(vec2(p.x * 0.75, ahead));' +
    'a = ease(0.3, 0.97, d) * ease(1.0, 0.94, d) * ease(0.0, 0.35, ahead * 1.2 - abs(p.x)); hot = ease(0.85, 0.97, d);',
  contact: 'a = ease(1.0, 0.25, r); a *= a;',
  ring: 'a = ease(0.55 + 0.35 * t, 0.95, r) * ease(1.0, 0.95, r); a *= a;',
  smoke: 'a = ease(1.0, 0.2, r + 0.09 * sin(p.x * 7.0 + p.y * 3.0) * sin(p.y * 6.0));',
  scorch: 'a = ease(0.95, 0.15, r * (1.15 + 0.07 * sin(turn * 5.0) + 0.05 * sin(turn * 13.0 + r * 9.0)));',
  flare: 'a = max(1.0 - sqrt(abs(p.x)) - sqrt(abs(p.y)) + 0.25, 0.0) * 2.0 * ease(1.0, 0.7, r); hot = ease(0.6, 1.4, a);',
  bar: 'a = step(p.y * 0.5 + 0.5, t); ink = 0.8;',
  outline: 'a = edge(abs(r - 0.94), 0.045);',
  orb: 'a = edge(r, 0.54) + 0.35 * max(1.0 - r, 0.0); hot = edge(r, 0.3); ink = edge(r, 0.7);',
  dart: 'float d = abs(p.x) + abs(p.y); a = edge(d, 0.72); hot = edge(d, 0.4); ink = edge(d, 0.97);',
  danger:
    'float hatch = step(0.5, fract((p.x + p.y) * 3.0)); ink = edge(r, 1.0) * 0.25; hot = 0.4 * edge(abs(r - 0.95), 0.02);' +
    'a = max(edge(abs(r - 0.95), 0.035), edge(r, 0.95) * (0.1 + 0.1 * hatch + 0.3 * edge(r, t * 0.95)));',
  dangerBox:
    'float rim = min((1.0 - abs(p.x)), (1.0 - abs(p.y)) * aspect); float hatch = step(0.5, fract((p.x + p.y * aspect) * 1.5)); ink = 0.25;' +
    'a = max(step(rim, 0.12), 0.1 + 0.12 * hatch + 0.32 * step(abs(p.x), t)); hot = 0.4 * step(rim, 0.06);',
  flow:
    'vec2 q = vec2(p.x, p.y * aspect - t); float crust = sin(q.x * 4.0 + sin(q.y * 3.0) * 1.7) * sin(q.y * 2.6 + sin(q.x * 5.0 + t) * 1.3);' +
    'a = ease(0.5, 0.0, abs(crust)) * ease(1.0, 0.7, abs(p.x)); hot = 0.25 * ease(0.12, 0.0, abs(crust));',
  chevrons: 'a = step(0.7, fract((p.y * aspect + abs(p.x) * 0.6) * 0.8 - t));',
  dial: 'a = max(edge(abs(r - 0.97), 0.025), max(edge(abs(r - 0.86), 0.055) * step(fract(1.25 - turn * 0.15915), t), 0.13 * edge(r, 0.97)));',
  lane:
    'float chevron = step(0.62, fract((p.y * aspect + abs(p.x) * 0.8) * 0.6 - t * 1.5)); ink = 0.22; hot = 0.4 * step(0.92, abs(p.x));' +
    'a = max(step(0.86, abs(p.x)) * 0.9, 0.1 + 0.25 * chevron + 0.28 * step(p.y * 0.5 + 0.5, t));',
  reticle:
    'float arm = min(abs(p.x), abs(p.y)); hot = 0.25 + t * t * 0.35;' +
    'a = max(edge(abs(r - 0.72), 0.05) * step(0.2, arm), edge(arm, 0.045) * step(0.5, r) * step(r, 1.0));',
  spawn:
    'float d = abs(p.x) + abs(p.y); a = max(edge(abs(d - 0.92), 0.06) * step(0.14, min(abs(p.x), abs(p.y))), 0.55 * edge(d, t * 0.75));',
  arrows: 'a = step(0.55, fract((p.y * aspect + abs(p.x) * 0.7) * 1.1 - t)) * step(abs(p.x), 0.9) * ease(-1.0, 0.6, p.y);',
  pointer: 'a = edge(abs(r - 0.7), 0.03) * 0.55 + step(0.76, p.y) * edge(abs(p.x) * 1.1 + p.y, 0.99);',
  ray: 'a = edge(abs(p.x), 0.55) + 0.3 * (1.0 - abs(p.x)); hot = edge(abs(p.x), 0.25); ink = edge(abs(p.x), 0.75);',
  molten:
    'float crust = sin(p.x * 9.0 + sin(p.y * 7.0 + t) * 1.6) * sin(p.y * 8.0 + sin(p.x * 6.0 - t) * 1.6); ink = edge(r, 1.0) * 0.7;' +
    'a = edge(r, 0.95) * (0.2 + 0.55 * ease(0.25, 0.0, abs(crust)));',
  rim: 'float d = abs(r - 0.89); a = edge(d, 0.035); hot = 0.3 * edge(d, 0.02); ink = edge(d, 0.085);',
  slag:
    'vec2 q = vec2(p.x, p.y * aspect) / t; float ragged = 0.16 * sin(q.x * 1.9 + q.y * 1.3) + 0.11 * sin(q.y * 3.1 - q.x * 2.7);' +
    'float d = min(1.0 - abs(p.x), (1.0 - abs(p.y)) * aspect) / t + ragged; ink = ease(1.15, 0.6, d); a = 0.05 * ink + 0.5 * ease(0.4, 0.0, abs(d - 1.0));',
  frost:
    'float tip = 0.58 + 0.42 * abs(fract(turn * 1.1141) * 2.0 - 1.0) * (0.8 + 0.2 * sin(turn * 3.0)) + 0.03 * sin(turn * 29.0);' +
    'a = edge(r, tip - 0.06) * (0.2 + 0.5 * ease(tip - 0.3, tip - 0.06, r)); hot = 0.4 * ease(tip - 0.14, tip - 0.06, r);',
  saw: 'a = edge(r, 0.72 + 0.26 * fract(turn * 1.273 + t * 9.0)) * (0.25 + 0.75 * step(0.55, r)); hot = 0.5 * step(0.72, r);',
  well: 'a = ease(1.0, 0.6, r) * (0.25 + 0.4 * sin(turn * 3.0 + r * 14.0 + t * 22.0)); ink = ease(0.45, 0.1, r); a = max(a, 0.0) * (1.0 - ink);',
} as const;

export type SpriteShape = keyof typeof SHAPES;
export const SHAPE_NAMES = Object.keys(SHAPES) as SpriteShape[];

/** What is spilt or burnt onto the floor ends where the floor does. */
const STAINS: readonly SpriteShape[] = ['scorch', 'molten', 'rim'];

/** Added to a sprite's shape number when it dims with the exposure. */
export const DIMS = 0.25;

function branchOf(name: SpriteShape, id: number): string {
  const turn = SHAPES[name].includes('turn') ? 'float turn = atan(p.y, p.x + 0.00001);' : '';
  return `if (id == ${id}) { ${turn} ${SHAPES[name]} ${STAINS.includes(name) ? 'alpha *= openFloor();' : ''} }`;
}

const VERTEX = `
precision highp float;
attribute vec3 position;
attribute vec4 world0; attribute vec4 world1; attribute vec4 world2; attribute vec4 world3;
uniform mat4 viewProjection; uniform vec4 room; uniform float closeUp;
varying vec2 p; varying vec2 vOnMap; varying vec4 vTint; varying vec4 vShape;
void main() {
  p = position.xz;
  vTint = vec4(world0.w, world1.w, world2.w, world3.w);
  vShape = vec4(world1.xy, length(world2.xyz) / length(world0.xyz), world1.z);
  vec3 place = world0.xyz * p.x + world2.xyz * p.y + world3.xyz;
  vOnMap = ${onLightMap('place')};
  // The fight behind a close-up fades with its room.
  vTint.a *= 1.0 - 0.8 * closeUp * step(room.y * -0.5, world3.z);
  gl_Position = viewProjection * vec4(place, 1.0);
}`;

// The output is premultiplied, so that light (which adds) and paint (which covers) can share one draw call.
const FRAGMENT = `
precision highp float;
varying vec2 p; varying vec2 vOnMap; varying vec4 vTint; varying vec4 vShape;
uniform float exposure; uniform float leastCover; uniform sampler2D lightMap;
${EASE}
float edge(float value, float limit) { return ease(limit + 0.025, limit - 0.025, value); }
float openFloor() { return ease(${WALL_ALPHA + 5}.0, ${WALL_ALPHA + 60}.0, textureLod(lightMap, vOnMap, 0.0).a * 255.0); }
void main() {
  int id = int(vShape.x + 0.5);
  float t = vShape.y; float aspect = vShape.z; float r = length(p);
  float a = 0.0; float hot = 0.0; float ink = 0.0; float alpha = vTint.a; float cover = leastCover;
  ${SHAPE_NAMES.map(branchOf).join(' else ')}
  // Dimmed light covers more for its brightness, so that even a pile of pale beams stops at their own colour.
  if (vShape.x > float(id) + ${DIMS / 2}) { alpha *= exposure; hot *= exposure; cover /= pow(max(exposure, 0.01), 0.33); }
  a = clamp(a, 0.0, 1.0);
  gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), hot) * a * (1.35 - 0.35 * vShape.w), max(a * max(vShape.w, cover), ink)) * alpha;
}`;

export function createSpriteMaterial(scene: Scene, name: string): LeanMaterial {
  const material = new LeanMaterial(
    name,
    scene,
    { vertexSource: VERTEX, fragmentSource: FRAGMENT },
    {
      attributes: ['position'],
      uniforms: ['viewProjection', 'exposure', 'leastCover', 'room', 'closeUp'],
      samplers: ['lightMap'],
      needAlphaBlending: true,
    },
  );
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  material.freeze();
  return material;
}
