import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.pure';
import { BlurPostProcess } from '@babylonjs/core/PostProcesses/blurPostProcess';
import { FxaaPostProcess } from '@babylonjs/core/PostProcesses/fxaaPostProcess';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import { at } from '../sim/core/math/lists';
import { rgb } from './color';
import type { Grade } from './room/kit';

// Babylon would fetch these on first use; importing them keeps start-up to a few requests and lets it work offline.
import '@babylonjs/core/Shaders/fxaa.fragment';
import '@babylonjs/core/Shaders/fxaa.vertex';
import '@babylonjs/core/Shaders/kernelBlur.fragment';
import '@babylonjs/core/Shaders/kernelBlur.vertex';

// Babylon's own bloom picks by luminance, which all but ignores red, and red is what must glow here.
ShaderStore.ShadersStore.glowFragmentShader = `
varying vec2 vUV; uniform sampler2D textureSampler; uniform vec3 reach;
vec3 bright(vec2 uv) {
  vec3 color = min(texture2D(textureSampler, uv).rgb, 3.0);
  return color * clamp((max(color.r, max(color.g, color.b)) - reach.z) * 1.6, 0.0, 1.0);
}
void main() {
  vec2 other = vec2(reach.x, -reach.y);
  gl_FragColor = vec4((bright(vUV + reach.xy) + bright(vUV - reach.xy) + bright(vUV + other) + bright(vUV - other)) * 0.25, 1.0);
}`;

// What is brighter than the screen bleeds toward white, as on film, rather than clipping one channel at a time.
ShaderStore.ShadersStore.gradeFragmentShader = `
varying vec2 vUV; uniform sampler2D textureSampler; uniform sampler2D picture; uniform vec4 lift; uniform vec4 gain;
void main() {
  vec3 color = texture2D(picture, vUV).rgb + texture2D(textureSampler, vUV).rgb * 0.85;
  color += max(max(color.r, max(color.g, color.b)) - 1.0, 0.0) * 0.14;
  vec3 over = max(color - 0.8, 0.0);
  color = min(color, 0.8) + over / (1.0 + over * 4.4);
  color *= 0.72 + color * (0.95 - color * 0.67);
  float grey = dot(color, vec3(0.3, 0.59, 0.11));
  color = mix(vec3(grey), color, lift.a) * gain.rgb + lift.rgb * (1.0 - grey);
  vec2 edge = vUV - 0.5;
  gl_FragColor = vec4(color * (1.0 - dot(edge, edge) * gain.a), 1.0);
}`;

const RENDER_SCALES = [0.25, 0.375, 0.5, 0.75, 1];
/** The glow is made this many pixels high whatever the screen, so that it spreads as far on each. */
const GLOW_PIXELS = 256;
const GLOW_KERNEL = 27;
const SAMPLES = 4;
const BILINEAR = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;

/** WebGL lets a device draw into half floats and yet refuse to multisample them, which would leave the room black. */
function multisamplesHalfFloats({ _gl: gl }: Engine): boolean {
  const counts: Int32Array | null = gl.getInternalformatParameter(gl.RENDERBUFFER, gl.RGBA16F, gl.SAMPLES);
  return counts?.some((count) => count >= SAMPLES) ?? false;
}

/** The passes after the scene, under a GUI that keeps every pixel. All are made in advance, so that no change compiles a shader. */
export class PostProcessing {
  private readonly lift = [0, 0, 0, 1];
  private readonly gain = [1, 1, 1, 0];
  /** For each render scale: the pass that the scene is drawn into when it is lit, the last pass, and a plain stretch. */
  private readonly scales: { glow: PostProcess; smoothing: PostProcess; stretch: PostProcess }[];
  private readonly middle: PostProcess[];
  private readonly canMultisample: boolean;
  private chain: PostProcess[] = [];

  constructor(private readonly camera: Camera) {
    const engine = camera.getEngine();
    // Lamps are brighter than white only where the target can hold that.
    const hasRange = engine.getCaps().textureHalfFloatRender;
    this.canMultisample = !hasRange || multisamplesHalfFloats(engine as Engine);
    const textureType = hasRange ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE;
    const small = { engine, samplingMode: BILINEAR, size: { width: GLOW_PIXELS * 1.5, height: GLOW_PIXELS } };
    this.scales = RENDER_SCALES.map((size) => {
      const glow = new PostProcess(`glow at ${size}`, 'glow', {
        engine,
        size,
        samplingMode: BILINEAR,
        textureType,
        uniforms: ['reach'],
      });
      glow.onApply = (effect) => effect.setFloat3('reach', 0.17 / GLOW_PIXELS, 0.25 / GLOW_PIXELS, hasRange ? 0.92 : 0.7);
      const smoothing = new FxaaPostProcess(`anti-aliasing at ${size}`, size, null, BILINEAR, engine);
      return { glow, smoothing, stretch: new PassPostProcess(`stretch from ${size}`, size, null, BILINEAR, engine) };
    });
    const grade = new PostProcess('tone and grade', 'grade', { ...small, uniforms: ['lift', 'gain'], samplers: ['picture'] });
    grade.onApply = (effect) => {
      effect.setTextureFromPostProcess('picture', this.chain[0] ?? null);
      effect.setArray4('lift', this.lift).setArray4('gain', this.gain);
    };
    const blurs = [new Vector2(1, 0), new Vector2(0, 1)].map(
      (along, i) => new BlurPostProcess(`glow blur ${i + 1}`, along, GLOW_KERNEL, small, null, BILINEAR, engine),
    );
    this.middle = [...blurs, grade];
    for (const pass of this.all) pass.autoClear = pass.name.startsWith('glow at') || pass.name.startsWith('stretch');
  }

  get isReady(): boolean {
    return this.all.every((pass) => pass.isReady());
  }

  setGrade({ lift, gain, saturation }: Grade, vignette: number): void {
    this.lift.splice(0, 4, ...rgb(lift), saturation);
    this.gain.splice(0, 4, ...rgb(gain).map((channel) => channel * 1.06), vignette);
  }

  /** `scale` is the share of the canvas's pixels that the scene may have. */
  use(scale: number, lit: boolean, wantsSamples: boolean): void {
    const multisampled = wantsSamples && this.canMultisample;
    const index = RENDER_SCALES.findIndex((each) => each >= Math.min(1, scale) - 0.01);
    const { glow, smoothing, stretch } = at(this.scales, index);
    const plain = index === RENDER_SCALES.length - 1 ? [] : [stretch];
    for (const pass of this.chain) this.camera.detachPostProcess(pass);
    glow.samples = multisampled ? SAMPLES : 1;
    this.chain = lit ? [glow, ...this.middle, ...(multisampled ? [] : [smoothing])] : plain;
    for (const pass of this.chain) this.camera.attachPostProcess(pass);
    // The last pass covers the whole canvas.
    const scene = this.camera.getScene();
    scene.autoClear = scene.autoClearDepthAndStencil = this.chain.length === 0;
  }

  private get all(): PostProcess[] {
    return [...this.middle, ...this.scales.flatMap(({ glow, smoothing, stretch }) => [glow, smoothing, stretch])];
  }
}
