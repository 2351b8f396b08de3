import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { onLightMap, WALL_ALPHA } from '../room/lightMap';
import { EASE } from './ease';
import { LeanMaterial } from './leanMaterial';
import { AREAS, SHAPE_HELPERS, SHAPE_NAMES, SHAPES, type SpriteShape, STAINS } from './spriteShapes';

/** Added to a sprite's shape number when it dims with the exposure. */
export const DIMS = 0.25;

function branchOf(name: SpriteShape, id: number): string {
  const turn = SHAPES[name].includes('turn') ? 'float turn = atan(p.y, p.x + 0.00001);' : '';
  const bounds = STAINS.includes(name) ? 'alpha *= openFloor();' : AREAS.includes(name) ? 'alpha *= inRoom();' : '';
  return `if (id == ${id}) { ${turn} ${SHAPES[name]} ${bounds} }`;
}

const VARYINGS =
  'varying vec2 p; varying vec2 vOnMap; varying vec2 vAcross; varying vec2 vMetres; varying vec2 vHeading; varying vec4 vTint; varying vec4 vShape; varying float vSize;';

const VERTEX = `
precision highp float;
attribute vec3 position;
attribute vec4 world0; attribute vec4 world1; attribute vec4 world2; attribute vec4 world3;
uniform mat4 viewProjection; uniform vec4 room; uniform float closeUp;
${VARYINGS}
void main() {
  p = position.xz;
  vTint = vec4(world0.w, world1.w, world2.w, world3.w);
  vSize = length(world0.xyz);
  vShape = vec4(world1.xy, length(world2.xyz) / vSize, world1.z);
  vec3 place = world0.xyz * p.x + world2.xyz * p.y + world3.xyz;
  vOnMap = ${onLightMap('place')};
  vAcross = place.xz / room.xy * 2.0;
  vHeading = world0.xz * inversesqrt(dot(world0.xz, world0.xz) + 0.000001);
  vMetres = mat2(vHeading.x, -vHeading.y, vHeading.y, vHeading.x) * place.xz;
  // The fight behind a close-up fades with its room.
  vTint.a *= 1.0 - 0.8 * closeUp * step(room.y * -0.5, world3.z);
  gl_Position = viewProjection * vec4(place, 1.0);
}`;

// The output is premultiplied, so that light (which adds) and paint (which covers) can share one draw call.
const FRAGMENT = `
precision highp float;
${VARYINGS}
uniform float exposure; uniform float leastCover; uniform sampler2D lightMap; uniform sampler2D grain;
${EASE}
${SHAPE_HELPERS}
float openFloor() { return ease(${WALL_ALPHA + 5}.0, ${WALL_ALPHA + 60}.0, textureLod(lightMap, vOnMap, 0.0).a * 255.0); }
float inRoom() { return ease(1.03, 1.0, max(abs(vAcross.x), abs(vAcross.y))); }
void main() {
  int id = int(vShape.x + 0.5);
  float t = vShape.y; float aspect = vShape.z; float r = length(p);
  float a = 0.0; float hot = 0.0; float ink = 0.0; vec3 tint = vTint.rgb; float alpha = vTint.a; float cover = leastCover;
  ${SHAPE_NAMES.map(branchOf).join(' else ')}
  // Dimmed light covers more for its brightness, so that even a pile of pale beams stops at their own colour.
  if (vShape.x > float(id) + ${DIMS / 2}) { alpha *= exposure; hot *= exposure; cover /= pow(max(exposure, 0.01), 0.33); }
  a = clamp(a, 0.0, 1.0);
  gl_FragColor = vec4(mix(tint, vec3(1.0), hot) * a * (1.35 - 0.35 * vShape.w), max(a * max(vShape.w, cover), ink)) * alpha;
}`;

export function createSpriteMaterial(scene: Scene, name: string): LeanMaterial {
  const material = new LeanMaterial(
    name,
    scene,
    { vertexSource: VERTEX, fragmentSource: FRAGMENT },
    {
      attributes: ['position'],
      uniforms: ['viewProjection', 'exposure', 'leastCover', 'room', 'closeUp'],
      samplers: ['lightMap', 'grain'],
      needAlphaBlending: true,
    },
  );
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  material.freeze();
  return material;
}
