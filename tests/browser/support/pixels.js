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
export const PIXEL_READERS = Object.entries({ readPicture, colorAt, colorsRound, greyOf })
  .map(([name, reader]) => `window.${name} = ${reader};`)
  .join('');

/** Runs that script in every page from the next on. */
export const lendPixelReaders = ({ page }) => page.addInitScript(PIXEL_READERS);
