import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { FINISH } from '../models/paint';
import { onLightMap } from '../room/lightMap';
import { LeanMaterial } from './leanMaterial';
import { is, PLACE, PLATING_METRES, SHARED } from './solidBase';
import { LIT_FRAGMENT, LIT_VERTEX } from './wornMetal';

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
  vLit = vec4(color + world2.rgb * (1.0 - haze), ${is('shadow')} ? 0.62 : 1.0);
}`;

const PLAIN_FRAGMENT = `${SHARED}
uniform sampler2D plating; uniform sampler2D lightMap;
varying vec4 vLit;
void main() {
  vec3 color = vLit.rgb;
  if (vPaint.a > ${FINISH.shadow}.0 - 0.5) {
    vec4 pool = textureLod(lightMap, ${onLightMap('vPlace')}, 0.0);
    float plate = textureLod(plating, (vPlace.xz + room.zw) / ${PLATING_METRES}, 2.0).r;
    vec2 rim = abs(vPlace.xz) - room.xy * 0.5;
    color = sqrt(PLATE * (SKY + KEY * 0.35 + pool.rgb * pool.rgb * 5.0) * pool.a) * plate * 1.9 * vLit.a;
    color.r += mood.y * max(0.0, 1.5 - abs(max(rim.x, rim.y)));
    if (closeUp > 0.5) color = mix(color, toScreen(HAZE), hazeAt(vPlace));
  }
  gl_FragColor = vec4(color * (1.0 - mood.x), 1.0);
}`;

/** Nothing under this height shows through: a foot may dip into the floor, which does not hide the mech. */
const SOLE_METRES = 0.12;

const OUTLINE_VERTEX = `${PLACE}
varying float vRim;
void main() {
  place();
  vRim = rigging.y;
}`;

const OUTLINE_FRAGMENT = `${SHARED}
varying float vRim;
void main() {
  if (vPlace.y < ${SOLE_METRES}) discard;
  gl_FragColor = mix(vec4(0.01, 0.1, 0.2, 0.66), vec4(0.6, 0.95, 1.0, 1.0), vRim);
}`;

/** A face of a few pixels is all edge, and many would add up to a solid blot, so its lines are faint. */
const GHOST_FRAGMENT = `${SHARED}
varying vec3 vNormal; varying vec4 vEdges; varying vec4 vSurface;
void main() {
  vec2 near = min(vEdges.xy, vEdges.zw);
  vec2 span = vEdges.xy + vEdges.zw;
  float pixel = length(fwidth(vPlace));
  float line = 1.0 - min(1.0, min(near.x, near.y) / pixel);
  line *= clamp(min(span.x, span.y) / pixel * 0.16, 0.15, 1.0);
  gl_FragColor = vec4(0.35, 0.85, 1.0, (0.07 + 0.6 * line) * step(${SOLE_METRES}, vPlace.y));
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
      uniforms: used('viewProjection eye room palette enemyPaint mood closeUp lights lightColors clock'),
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
  /** A bright rim round a dark shape, for what lies behind something else. */
  readonly outline: LeanMaterial;
  /** The edges of a mech that is not there. */
  readonly ghost: LeanMaterial;
}

export function createSolidMaterials(scene: Scene): SolidMaterials {
  const outline = create(scene, 'hidden outline', OUTLINE_VERTEX, OUTLINE_FRAGMENT, true);
  outline.depthFunction = Constants.GREATER;
  outline.disableDepthWrite = true;
  // Each pixel is drawn once, however many pieces lie behind it.
  Object.assign(outline.stencil, { enabled: true, func: Constants.NOTEQUAL, funcRef: 1, opStencilDepthPass: Constants.REPLACE });
  return {
    lit: create(scene, 'worn metal', LIT_VERTEX, LIT_FRAGMENT),
    plain: create(scene, 'plain metal', PLAIN_VERTEX, PLAIN_FRAGMENT),
    outline,
    ghost: Object.assign(create(scene, 'ghost', LIT_VERTEX, GHOST_FRAGMENT, true), { disableDepthWrite: true }),
  };
}
