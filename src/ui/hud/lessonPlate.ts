import { at } from '../../sim/core/math/lists';
import { bottomOf, clearOf, type Layout, leftAbout, overlaps } from '../layout';
import { COLOR } from '../theme';
import { paragraph, textWidth } from '../toolkit/text';
import { inset, plate, type Rect, type Widget } from '../toolkit/widget';

/** It wraps to these shares of the room that it has, until it finds a place. */
const WIDTH_SHARES = [1, 0.75, 0.5];

/** The lesson stands over the floor's `middle`, just inside the far `wall`, away from the mech's entry and from thumbs. */
export function lessonPlate(
  { farFloor, form, safe }: Layout,
  text: string,
  textSize: number,
  middle: number,
  wall: number,
  hud: readonly Rect[],
): Widget {
  const size = ((form === 'wide' ? 17 : 14) * textSize) / 100;
  const y = form === 'upright' ? bottomOf(farFloor) - 110 : wall + 12;
  const wordsAt = (left: number, top: number, width: number): Widget =>
    paragraph('lesson-text', text, left, top, width, { size, bold: true, align: 'center' });
  const places = WIDTH_SHARES.map((share) => {
    const width = Math.min((farFloor.width - 100) * share, textWidth(text, size, true));
    return { width, area: clearOf(inset(wordsAt(leftAbout(middle, width, farFloor), y, width), -12, -6), hud, safe) };
  });
  const { width, area } = places.find((place) => !hud.some((other) => overlaps(place.area, other))) ?? at(places, 0);
  return plate('lesson', area, { fill: '#090b0e99', stroke: COLOR.accent, cut: 8 }, [wordsAt(area.x + 12, area.y + 6, width)]);
}
