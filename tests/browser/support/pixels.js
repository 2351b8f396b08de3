/** The picture as it stands, as RGBA. A page that draws blank draws this one frame in full. */
function readPicture() {
  if (window.drawInFull) window.drawInFull();
  else window.tenthGate.advance(0);
  const gl = document.getElementById('game').getContext('webgl2');
  const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** A rectangle of the GUI's texture, or all of it, as premultiplied RGBA. As in a picture, the bottom row comes first. */
function readGui(area) {
  const gui = window.tenthGate.scene.getTextureByName('gui');
  const { left = 0, top = 0, width, height } = area ?? gui.getSize();
  const gl = document.getElementById('game').getContext('webgl2');
  const pixels = new Uint8Array(width * height * 4);
  const texture = gui.getInternalTexture()._hardwareTexture.underlyingResource;
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(left, gui.getSize().height - top - height, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  return pixels;
}

/** By how much each value of the GUI's texture changes when all of it is drawn again. */
function changesOnRedraw() {
  const patched = window.readGui();
  window.tenthGate.scene.getTextureByName('gui').markAsDirty();
  window.tenthGate.advance(0);
  return window.readGui().map((value, i) => Math.abs(value - patched[i]));
}

/** The RGBA that a picture has at a place on the floor. */
function colorAt(pixels, east, north) {
  const { width, height } = document.getElementById('game');
  const { x, y } = window.tenthGate.toScreen(east, north, 0);
  const i = ((height - Math.round(y)) * width + Math.round(x)) * 4;
  return pixels.subarray(i, i + 4);
}

/** The RGBA of each pixel in the square that reaches `reach` pixels from a point of the screen. */
function colorsRound(pixels, { x, y }, reach) {
  const { width, height } = document.getElementById('game');
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, i) => {
    const start = ((height - Math.round(y) - reach + Math.floor(i / side)) * width + Math.round(x) - reach + (i % side)) * 4;
    return pixels.subarray(start, start + 4);
  });
}

export const greyOf = ([red, green, blue]) => red * 0.3 + green * 0.59 + blue * 0.11;

/** A script after which others in its page can call each of these. */
export const PIXEL_READERS = Object.entries({ readPicture, readGui, changesOnRedraw, colorAt, colorsRound, greyOf })
  .map(([name, reader]) => `window.${name} = ${reader};`)
  .join('');

/** Runs that script in every page from the next on. */
export const lendPixelReaders = ({ page }) => page.addInitScript(PIXEL_READERS);
