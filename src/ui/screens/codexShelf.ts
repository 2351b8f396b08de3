import { once } from '../../sim/core/math/once';
import { t } from '../i18n';
import { COLOR, GAP, MIN_TARGET_SIZE } from '../theme';
import { type Block, headedList, iconSize } from '../toolkit/blocks';
import { createPen } from '../toolkit/pen';
import { icon, type Picture, plate, rect } from '../toolkit/widget';

type Portrait = Exclude<Picture, string>;

const PLACES_A_ROW = 6;
/** How much of a portrait's light and shade its silhouette keeps. With none, most machines are blobs. */
const RELIEF = 0.55;

const paintSilhouette = once((portrait: Portrait): HTMLCanvasElement => {
  const { width, height } = portrait();
  const pen = createPen(width, height);
  pen.fillStyle = COLOR.faint;
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = 'luminosity';
  pen.globalAlpha = RELIEF;
  pen.drawImage(portrait(), 0, 0);
  pen.globalCompositeOperation = 'destination-in';
  pen.globalAlpha = 1;
  pen.drawImage(portrait(), 0, 0);
  return pen.canvas;
});

/** It is painted when its page shows. */
const silhouetteOf = once(
  (portrait: Portrait): Portrait =>
    () =>
      paintSilhouette(portrait),
);

function shelfRow(name: string, pictures: readonly Picture[]): Block {
  return (x, y, width) => {
    const each = (width + GAP) / PLACES_A_ROW;
    const places = pictures.map((picture, i) => {
      const area = rect(x + i * each, y, each - GAP, MIN_TARGET_SIZE);
      const shape = typeof picture === 'string' ? picture : silhouetteOf(picture);
      const face = icon(`${name}-${i + 1}-icon`, shape, area, Math.min(area.width, iconSize(picture)), COLOR.faint);
      return plate(`${name}-${i + 1}`, area, { fill: COLOR.well, cut: 8 }, [face]);
    });
    return plate(name, rect(x, y, width, MIN_TARGET_SIZE), {}, places);
  };
}

/** What a chapter still hides, as nameless silhouettes. */
export function unmetShelf(pictures: readonly Picture[]): Block[] {
  const rows = Array.from({ length: Math.ceil(pictures.length / PLACES_A_ROW) }, (_, row) =>
    shelfRow(`codex-unmet-${row + 1}`, pictures.slice(row * PLACES_A_ROW, (row + 1) * PLACES_A_ROW)),
  );
  return rows.length > 0 ? headedList('codex-unmet', t('codex.unmet'), rows, 1) : [];
}
