import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Measure } from '@babylonjs/gui/2D/measure';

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

/**
 * Babylon redraws one rectangle round all that changed, and uploads the whole screen. This makes it do both patch by patch.
 * Returns a function that makes the next upload whole.
 */
export function uploadOnlyChanges(texture: AdvancedDynamicTexture, engine: Engine): () => void {
  const patches: Patch[] = [];
  const invalidate = texture.invalidateRect.bind(texture);
  const uploadAll = texture.update.bind(texture);
  let whole = true;
  // A canvas keeps its colours premultiplied, so this spares a conversion of every pixel.
  texture.premulAlpha = true;
  if (texture.layer) texture.layer.alphaBlendingMode = Constants.ALPHA_PREMULTIPLIED;
  texture.invalidateRect = (left, top, right, bottom) => {
    addPatch(patches, {
      left: Math.floor(left),
      top: Math.floor(top),
      right: Math.ceil(right) + 1,
      bottom: Math.ceil(bottom) + 1,
    });
  };
  // Babylon draws the first patch, and the others follow it.
  texture.onEndLayoutObservable.add(() => {
    if (patches.length > MAX_PATCHES) patches.push(patches.splice(0).reduce(union));
    const [first] = patches;
    if (first) invalidate(first.left, first.top, first.right - 1, first.bottom - 1);
  });
  texture.onEndRenderObservable.add(() => {
    const pen = texture.getContext();
    for (const { left, top, right, bottom } of patches.slice(1)) {
      pen.clearRect(left, top, right - left, bottom - top);
      texture.rootContainer._render(pen, new Measure(left, top, right - left, bottom - top));
    }
  });
  texture.update = (...options) => {
    const internal = texture.getInternalTexture();
    const changed = patches.splice(0);
    if (whole || !internal?.isReady || changed.length === 0) {
      whole = false;
      uploadAll(...options);
      return;
    }
    const gl = engine._gl;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
    const source = texture.getContext().canvas;
    for (const patch of changed) {
      // The canvas is flipped on its way up, so rows count from its bottom.
      const [x, y] = [Math.max(0, patch.left), Math.max(0, source.height - patch.bottom)];
      const [width, height] = [Math.min(source.width, patch.right) - x, source.height - Math.max(0, patch.top) - y];
      if (width <= 0 || height <= 0) continue;
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
      // WebGL 2 takes a canvas wherever it takes bytes, which Babylon's types leave out.
      engine.updateTextureData(internal, source as unknown as ArrayBufferView, x, y, width, height);
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  };
  return () => {
    whole = true;
    texture.markAsDirty();
  };
}
