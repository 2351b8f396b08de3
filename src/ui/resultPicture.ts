import { clamp } from '../sim/core/math/scalar';
import { ROOMS_PER_SECTOR } from '../sim/core/sector';
import { resultOf } from '../storage/profile';
import { endedUnderEarlierRules, type Recording } from '../storage/recording/recording';
import { describeOutcome, showPlace, showResult, showWeapon } from './describe';
import { t } from './i18n';
import { pictureOf } from './icons';
import { gradesBySector, resultTerms } from './result';
import { COLOR, FONT_FAMILY, GRADE_COLORS, gearIconsOf, gradeCell } from './theme';
import { createPen } from './toolkit/pen';
import { cutText } from './toolkit/wrap';

const [WIDTH, HEIGHT] = [1200, 630];
const LEFT = 600;
/** Where the mech stands in the photograph behind the words. */
export const PHOTOGRAPH = { screenWidth: WIDTH, screenHeight: HEIGHT, top: 110, bottom: 590, left: 60, right: LEFT } as const;
const MARGIN = 40;
/** A line that is too long shrinks, to this size at least, and is then cut short. */
const LEAST_SIZE = 13;
const CELL = 32;
const GRADE_ROWS = 3;
const ICON_GRID = 512;

/** A picture to share: the mech as it ended, its build, and its score. */
export function paintResult(recording: Recording, photograph: HTMLCanvasElement): HTMLCanvasElement {
  const pen = createPen(WIDTH, HEIGHT);
  const { final, outcome } = recording;
  const { mech, contractWon } = final;
  const result = resultOf(final);
  const span = WIDTH - LEFT - MARGIN;
  const write = (text: string, y: number, size: number, color: string): void => {
    Object.assign(pen, { font: `700 ${size}px ${FONT_FAMILY}`, fillStyle: color });
    const fitting = Math.floor((size * span) / pen.measureText(text).width);
    pen.font = `700 ${clamp(fitting, LEAST_SIZE, size)}px ${FONT_FAMILY}`;
    const shown = cutText(text, (line) => pen.measureText(line).width <= span);
    pen.fillText(shown, LEFT, y);
  };

  pen.imageSmoothingQuality = 'high';
  pen.drawImage(photograph, 0, 0, WIDTH, HEIGHT);
  const shade = pen.createLinearGradient(LEFT - 110, 0, LEFT + 30, 0);
  shade.addColorStop(0, '#05090f00');
  shade.addColorStop(1, '#05090fd8');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, HEIGHT);

  write('TENTH GATE', 70, 30, COLOR.gold);
  write(describeOutcome(outcome, contractWon), 116, 36, contractWon ? COLOR.good : COLOR.text);
  write(result ? showResult(result) : showPlace(final), 206, 84, result ? GRADE_COLORS[result.grade] : COLOR.text);
  write(`${resultTerms(final)} · ${final.seed}`, 246, 22, COLOR.muted);
  const sectors = gradesBySector(final, recording.rooms).slice(-GRADE_ROWS);
  sectors.forEach(({ sector, grades }, row) => {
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
  const gearTop = 312 + sectors.length * (CELL + 4);
  write(mech.weapons.map(showWeapon).join(' · '), gearTop - 20, 20, COLOR.text);

  const gear = gearIconsOf(mech, endedUnderEarlierRules(recording.rooms));
  const columns = Math.max(9, Math.ceil(Math.sqrt(gear.length * 3.4)));
  const size = span / columns;
  gear.forEach(({ id, color }, i) => {
    const picture = pictureOf(id);
    const scale = (size * 0.88) / ICON_GRID;
    pen.setTransform(scale, 0, 0, scale, LEFT + (i % columns) * size, gearTop + Math.floor(i / columns) * size);
    pen.fillStyle = color;
    if (typeof picture === 'string') pen.fill(new Path2D(picture));
    else pen.drawImage(picture(), 0, 0, ICON_GRID, ICON_GRID);
  });
  return pen.canvas;
}
