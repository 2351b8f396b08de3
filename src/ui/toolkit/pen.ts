/** The 2D context of a new canvas, which is its `canvas`. */
export function createPen(width: number, height: number, settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings);
  if (!pen) throw new Error('This browser gives no 2D canvas');
  return pen;
}
