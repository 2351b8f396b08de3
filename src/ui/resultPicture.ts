import { portraitOfBuild } from '../../assets/looks/portraits';
import { ROOMS_PER_SECTOR } from '../sim/core/sector';
import { resultOf } from '../storage/profile';
import type { Recording } from '../storage/recording/recording';
import { describeOutcome, gradesBySector, resultLines, showPlace, showResult, showWeapon } from './describe';
import { t } from './i18n';
import { pictureOf } from './icons';
import { COLOR, FONT_FAMILY, GRADE_COLORS, gearIconsOf, gradeCell } from './theme';

const [WIDTH, HEIGHT] = [1200, 630];
const LEFT = 600;
const MARGIN = 40;
const CELL = 32;
const ICON_GRID = 512;

/** A picture to share: the mech as it ended, its build, and its score. */
export function paintResult(recording: Recording): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser gives no 2D canvas');
  const { final, outcome } = recording;
  const { mech, contractWon } = final;
  const result = resultOf(final);
  const span = WIDTH - LEFT - MARGIN;
  const write = (text: string, y: number, size: number, color: string): void => {
    Object.assign(pen, { font: `700 ${size}px ${FONT_FAMILY}`, fillStyle: color });
    pen.fillText(text, LEFT, y, span);
  };

  const glow = pen.createRadialGradient(300, 330, 20, 300, 330, 620);
  glow.addColorStop(0, '#2c4a5e');
  glow.addColorStop(1, '#05090f');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(portraitOfBuild(mech, 1120), 20, 35, 560, 560);

  const [, terms = ''] = resultLines(recording);
  write('TENTH GATE', 70, 30, COLOR.gold);
  write(describeOutcome(outcome, contractWon), 116, 36, contractWon ? COLOR.good : COLOR.text);
  write(
    result ? showResult(result) : showPlace(final),
    206,
    result?.assisted ? 60 : 84,
    result ? GRADE_COLORS[result.grade] : COLOR.text,
  );
  write(`${terms} · ${final.seed}`, 246, 22, COLOR.muted);
  gradesBySector(final).forEach(({ sector, grades }, row) => {
    const top = 266 + row * (CELL + 4);
    write(t('hud.sector', { n: sector }), top + 24, 20, COLOR.muted);
    pen.textAlign = 'center';
    for (const scored of grades) {
      const left = WIDTH - MARGIN - (ROOMS_PER_SECTOR - scored.room + 1) * (CELL + 8);
      const { fill, color } = gradeCell(scored);
      pen.fillStyle = fill;
      pen.fillRect(left, top, CELL + 4, CELL);
      pen.fillStyle = color;
      pen.fillText(scored.grade, left + CELL / 2 + 2, top + 24);
    }
    pen.textAlign = 'left';
  });
  write(mech.weapons.map(showWeapon).join(' · '), 400, 20, COLOR.text);

  const gear = gearIconsOf(mech);
  const columns = Math.max(9, Math.ceil(Math.sqrt(gear.length * 3.4)));
  const size = span / columns;
  gear.forEach(({ id, color }, i) => {
    const picture = pictureOf(id);
    const scale = (size * 0.88) / ICON_GRID;
    pen.setTransform(scale, 0, 0, scale, LEFT + (i % columns) * size, 420 + Math.floor(i / columns) * size);
    pen.fillStyle = color;
    if (typeof picture === 'string') pen.fill(new Path2D(picture));
    else pen.drawImage(picture(), 0, 0, ICON_GRID, ICON_GRID);
  });
  return canvas;
}
