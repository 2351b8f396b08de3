/** The picture as it stands, as RGBA. */
function readPicture() {
  window.tenthGate.advance(0);
  const gl = document.getElementById('game').getContext('webgl2');
  const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** The RGBA that a picture has at a place on the floor. */
function colorAt(pixels, east, north) {
  const { width, height } = document.getElementById('game');
  const { x, y } = window.tenthGate.toScreen(east, north, 0);
  const i = ((height - Math.round(y)) * width + Math.round(x)) * 4;
  return pixels.subarray(i, i + 4);
}

const greyOf = ([red, green, blue]) => red * 0.3 + green * 0.59 + blue * 0.11;

/** From the next page on, scripts in it can call `readPicture`, `colorAt` and `greyOf`. */
export const lendPixelReaders = ({ page }) =>
  page.addInitScript(`window.readPicture = ${readPicture}; window.colorAt = ${colorAt}; window.greyOf = ${greyOf}`);
