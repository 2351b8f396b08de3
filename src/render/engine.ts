import { Engine } from '@babylonjs/core/Engines/engine';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Scene } from '@babylonjs/core/scene';
import { Stage } from '@babylonjs/core/sceneComponent';
import toFastProperties from 'to-fast-properties';
// Babylon would fetch these on first use; importing them keeps start-up to a few requests and lets it work offline.
import '@babylonjs/core/Shaders/layer.fragment';
import '@babylonjs/core/Shaders/layer.vertex';
import '@babylonjs/core/Shaders/pass.fragment';
import '@babylonjs/core/Shaders/postprocess.vertex';

/** Drawn in this order. No effect in an earlier group can cover a later one. */
export const GROUP = { world: 0, telegraphs: 1, mech: 2, hostileShots: 3 } as const;

const MAX_PIXEL_RATIO = 3;

/** Babylon sizes the canvas from whole CSS pixels. On a display scaled to 125 % that can be a pixel short, which blurs all text. */
class SharpEngine extends Engine {
  override resize(force = false): void {
    const box = this.getRenderingCanvasClientRect();
    const pixels = (size = 0): number => Math.max(1, Math.round(size / this.getHardwareScalingLevel()));
    this.setSize(pixels(box?.width), pixels(box?.height), force);
  }
}

export function createScene(canvas: HTMLCanvasElement): Scene {
  // Nothing is seen at a low angle, and Mesa's software renderer blurs even the GUI with a higher level.
  BaseTexture.DEFAULT_ANISOTROPIC_FILTERING_LEVEL = 1;
  const engine = new SharpEngine(canvas, false, {
    // For the hidden mech's outline.
    stencil: true,
    alpha: false,
    powerPreference: 'high-performance',
  });
  // It has so many fields that V8 would keep them in a hash table, and every call to WebGL reads several.
  toFastProperties(engine);
  const scene = new Scene(engine);
  // The game reads its devices itself; Babylon's picking would only add work.
  scene.detachControl();
  // One depth buffer serves all groups, so that cover can stand before the mech.
  for (const group of Object.values(GROUP)) scene.setRenderingAutoClearDepthStencil(group, false);
  considerOnlyVisible(scene);
  useTrueArrays(scene);
  return scene;
}

/**
 * Most meshes belong to another sector or enemy, and Babylon would prepare each for drawing before it saw that.
 * While the same ones show, it keeps the last frame's lists. A mesh that can be culled, as the inspector's can, prevents that.
 */
function considerOnlyVisible(scene: Scene): void {
  const visible = { data: [] as AbstractMesh[], length: 0 };
  scene.getActiveMeshCandidates = () => visible;
  scene.onBeforeCameraRenderObservable.add(() => {
    let count = 0;
    let same = true;
    for (let i = 0; i < scene.meshes.length; i++) {
      const mesh = scene.meshes[i] as AbstractMesh;
      if (!mesh.isVisible || !mesh.isEnabled()) continue;
      same &&= mesh === visible.data[count] && mesh.alwaysSelectAsActiveMesh;
      visible.data[count++] = mesh;
    }
    scene._activeMeshesFrozen = same && count === visible.length;
    visible.length = count;
  });
}

/** Babylon walks its lists of drawing steps twice for each mesh. They only imitate arrays, so each walk is slow and makes garbage. */
function useTrueArrays(scene: Scene): void {
  for (const [name, steps] of Object.entries(scene))
    if (steps instanceof Stage)
      Reflect.set(scene, name, Object.assign([...steps], { registerStep: steps.registerStep, clear: steps.clear }));
}

/** Sizes the canvas in device pixels, which keeps text sharp. Past the largest texture, nothing could be drawn at all. */
export function fitCanvas(scene: Scene): void {
  const engine = scene.getEngine();
  const box = engine.getRenderingCanvasClientRect();
  const { maxTextureSize, maxRenderTextureSize } = engine.getCaps();
  const mostThatFits = Math.min(maxTextureSize, maxRenderTextureSize) / Math.max(box?.width ?? 0, box?.height ?? 0);
  engine.setHardwareScalingLevel(1 / Math.min(MAX_PIXEL_RATIO, window.devicePixelRatio, mostThatFits));
}
