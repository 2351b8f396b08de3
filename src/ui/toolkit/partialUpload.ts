import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture';
import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Measure } from '@babylonjs/gui/2D/measure';
import { createPen } from './pen';

interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An upload costs about as much as this many more pixels in one. */
const UPLOAD_PIXELS = 12_000;
/** Past this many, one patch round them all is quicker. */
const MAX_PATCHES = 6;
const SMALLEST_SIDE = 32;
/** WebKit would have to read a canvas back from the graphics card for each upload. */
const IN_MAIN_MEMORY = { willReadFrequently: true };

function union(a: Patch, b: Patch): Patch {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

const pixelsIn = ({ left, top, right, bottom }: Patch): number => (right - left) * (bottom - top);

/** Joins it to another where that is cheaper. Patches may overlap, since each is cleared before it is drawn. */
function addPatch(patches: Patch[], added: Patch): void {
  const near = patches.findIndex((each) => pixelsIn(union(each, added)) < pixelsIn(each) + pixelsIn(added) + UPLOAD_PIXELS);
  const [other] = near < 0 ? [] : patches.splice(near, 1);
  if (other) addPatch(patches, union(added, other));
  else patches.push(added);
}

/** Sizes are rounded up so that few canvases serve every patch. */
const roundUp = (pixels: number): number => Math.max(SMALLEST_SIDE, 2 ** Math.ceil(Math.log2(pixels)));

/** Small canvases to draw patches on. To upload any part of a canvas, Firefox and WebKit copy all of it. */
class Scraps {
  private readonly pens = new Map<number, CanvasRenderingContext2D>();

  /** One that is blank where the patch lies, in its bottom left corner. */
  penFor({ left, top, right, bottom }: Patch): CanvasRenderingContext2D {
    const width = roundUp(right - left);
    const height = roundUp(bottom - top);
    const key = width * 2 ** 14 + height;
    const pen = this.pens.get(key) ?? createPen(width, height, IN_MAIN_MEMORY);
    this.pens.set(key, pen);
    pen.setTransform(1, 0, 0, 1, -left, height - bottom);
    pen.clearRect(left, top, right - left, bottom - top);
    return pen;
  }
}

/**
 * Babylon redraws one rectangle round all that changed, and uploads the whole screen. This does both patch by patch, and
 * leaves the texture's own canvas to changes of the whole. Returns a function that makes the next change whole.
 */
export function uploadOnlyChanges(texture: AdvancedDynamicTexture, engine: Engine): () => void {
  const patches: Patch[] = [];
  const scraps = new Scraps();
  const invalidate = texture.invalidateRect.bind(texture);
  const uploadAll = texture.update.bind(texture);
  let whole = true;
  const isLarge = ({ left, top, right, bottom }: Patch): boolean =>
    roundUp(right - left) * roundUp(bottom - top) * 2 > texture.getSize().width * texture.getSize().height;
  const uploadPatch = (patch: Patch, internal: InternalTexture): void => {
    const { left, top, right, bottom } = patch;
    const pen = scraps.penFor(patch);
    texture.rootContainer._render(pen as ICanvasRenderingContext, new Measure(left, top, right - left, bottom - top));
    // WebGL 2 takes a canvas wherever it takes bytes, which Babylon's types leave out. It is flipped on its way up.
    const source = pen.canvas as unknown as ArrayBufferView;
    engine.updateTextureData(internal, source, left, internal.height - bottom, right - left, bottom - top);
  };
  // A canvas keeps its colours premultiplied, so this spares a conversion of every pixel.
  texture.premulAlpha = true;
  if (texture.layer) texture.layer.alphaBlendingMode = Constants.ALPHA_PREMULTIPLIED;
  texture.invalidateRect = (left, top, right, bottom) => {
    const { width, height } = texture.getSize();
    const patch = {
      left: Math.max(0, Math.floor(left)),
      top: Math.max(0, Math.floor(top)),
      right: Math.min(width, Math.ceil(right) + 1),
      bottom: Math.min(height, Math.ceil(bottom) + 1),
    };
    if (patch.left < patch.right && patch.top < patch.bottom) addPatch(patches, patch);
  };
  texture.onEndLayoutObservable.add(() => {
    if (patches.length > MAX_PATCHES) patches.push(patches.splice(0).reduce(union));
    whole ||= !texture.isReady() || patches.length === 0 || patches.some(isLarge);
    // Babylon itself draws everything, or a pixel off the screen.
    if (whole) invalidate(0, 0, texture.getSize().width, texture.getSize().height);
    else invalidate(-2, -2, -2, -2);
  });
  texture.onEndRenderObservable.add(() => {
    const internal = texture.getInternalTexture();
    if (whole || !internal) uploadAll(texture.applyYInversionOnUpdate, texture.premulAlpha);
    else {
      const gl = engine._gl;
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
      for (const patch of patches) uploadPatch(patch, internal);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    }
    patches.length = 0;
    whole = false;
  });
  // Babylon would upload its own canvas, which lacks the patches.
  texture.update = () => {};
  return () => {
    whole = true;
    texture.markAsDirty();
  };
}
