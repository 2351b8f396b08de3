import type { Playfield } from '../render/camera';
import { bottomOf, type Layout, rightOf } from '../ui/layout';
import type { Rect } from '../ui/toolkit/widget';

/** Where the camera may show the floor: in the place that a page leaves it, or else the HUD. */
export function playfieldOf({ screen, zoom, form, floor, farFloor }: Layout, pageFloor?: Rect): Playfield {
  const near = pageFloor ?? floor;
  const far = pageFloor ?? farFloor;
  return {
    screenWidth: screen.width * zoom,
    screenHeight: screen.height * zoom,
    upright: form === 'upright' && (!pageFloor || pageFloor.height > pageFloor.width / 2),
    top: near.y * zoom,
    bottom: bottomOf(near) * zoom,
    left: near.x * zoom,
    right: rightOf(near) * zoom,
    farLeft: far.x * zoom,
    farRight: rightOf(far) * zoom,
  };
}
