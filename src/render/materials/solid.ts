import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';

/** The fourth channel of a vertex's paint. */
export const SURFACE = { metal: 0, glow: 1, shadow: 2, floor: 3 } as const;
export const LIGHT_COUNT = 4;

// A shadow is a copy of the geometry, flattened along the light and painted as darker floor.
// It costs no draw call and no shadow map, and overlapping shadows do not darken twice.
const VERTEX = `
precision highp float;
attribute vec3 position; attribute vec3 normal; attribute vec4 paint;
attribute vec4 world0; attribute vec4 world1; attribute vec4 world2; attribute vec4 world3;
uniform mat4 viewProjection; uniform vec3 eye; uniform vec3 rimColor;
varying vec3 vPlace; varying vec4 vPaint; varying vec3 vLit;
void main() {
  mat4 placement = mat4(world0, world1, world2, world3);
  vec4 tint = vec4(world0.w, world1.w, world2.w, world3.w - 1.0);
  vec3 place = (placement * vec4(position, 1.0)).xyz;
  vec3 facing = normalize((placement * vec4(normal, 0.0)).xyz);
  if (paint.a > 1.5 && paint.a < 2.5) place = vec3(place.x + max(place.y, 0.0) * 0.5, 0.015, place.z - max(place.y, 0.0) * 0.32);
  vec3 toEye = normalize(eye - place);
  vec3 toSun = normalize(vec3(-0.5, 1.0, 0.32));
  float sun = max(dot(facing, toSun), 0.0);
  float front = max(dot(facing, toEye), 0.0);
  float gleam = pow(max(dot(facing, normalize(toSun + toEye + vec3(-0.5, -0.5, -0.5))), 0.0), 14.0);
  float rim = (1.0 - front) * (1.0 - front);
  vec3 metal = paint.rgb * (vec3(0.2, 0.23, 0.3) + sun * vec3(0.72, 0.68, 0.6) + front * 0.26) + gleam * 0.16 + rim * rimColor * 0.3;
  metal *= 0.62 + 0.38 * clamp(place.y / 0.9, 0.0, 1.0);
  vLit = (paint.a > 0.5 ? paint.rgb * (1.1 + tint.a) + max(tint.a, 0.0) * 0.3 : metal) + tint.rgb;
  vPlace = place;
  vPaint = paint;
  gl_Position = viewProjection * vec4(place, 1.0);
}`;

const FRAGMENT = `
precision highp float;
uniform float darkness; uniform vec3 alarm; uniform sampler2D floorMap; uniform vec4 lights[${LIGHT_COUNT}]; uniform vec3 lightColors[${LIGHT_COUNT}];
varying vec3 vPlace; varying vec4 vPaint; varying vec3 vLit;
uniform vec2 roomSize;
void main() {
  vec3 base = vPaint.rgb * 0.25;
  vec3 color = vLit;
  if (vPaint.a > 1.5) {
    base = texture2D(floorMap, vPlace.xz / roomSize + 0.5).rgb;
    color = vPaint.a < 2.5 ? base * vec3(0.46, 0.5, 0.6) : base;
  }
  for (int i = 0; i < ${LIGHT_COUNT}; i++) {
    vec2 gap = (vPlace.xz - lights[i].xy) * lights[i].z;
    float reach = max(1.0 - dot(gap, gap), 0.0);
    color += (base + 0.06) * lightColors[i] * reach * reach;
  }
  float outside = length(max(abs(vPlace.xz) - roomSize * 0.5 - 0.6, 0.0));
  color = mix(color, vec3(0.016, 0.022, 0.034), max(min(outside * 0.17, 0.74), darkness));
  vec2 rim = abs(vPlace.xz) - roomSize * 0.5;
  gl_FragColor = vec4(color + alarm * (1.0 - min(abs(max(rim.x, rim.y) - 0.5) * 0.5, 1.0)), 1.0);
}`;

/** The one material of everything solid: painted metal, lamps, the floor and the shadows on it. */
export function createSolidMaterial(scene: Scene, floorMap: Texture): ShaderMaterial {
  const material = new ShaderMaterial(
    'painted metal',
    scene,
    { vertexSource: VERTEX, fragmentSource: FRAGMENT },
    {
      attributes: ['position', 'normal', 'paint'],
      uniforms: ['viewProjection', 'eye', 'rimColor', 'darkness', 'alarm', 'lights', 'lightColors', 'roomSize'],
      samplers: ['floorMap'],
    },
  );
  material.setTexture('floorMap', floorMap);
  material.setVector3('eye', scene.activeCamera?.position ?? Vector3.Up());
  // Otherwise Babylon works out the shader's defines again for every mesh in every frame.
  material.freeze();
  return material;
}
