import { Random } from '../../sim/core/math/random';
import type { View } from '../../sim/view';
import { css } from '../color';
import type { Theme } from './themes';

type Pen = CanvasRenderingContext2D;

const CELL = 80;
export const FLOOR_PIXELS = { width: 1520, height: 880 } as const;
const { width: WIDTH, height: HEIGHT } = FLOOR_PIXELS;

function fill(pen: Pen, style: string | CanvasGradient, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = style;
  pen.fillRect(x, y, width, height);
}

function pool(pen: Pen, color: number, alpha: number, x: number, y: number, radius: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, css(color, alpha));
  gradient.addColorStop(0.5, css(color, alpha * 0.35));
  gradient.addColorStop(1, css(color, 0));
  fill(pen, gradient, x - radius, y - radius, 2 * radius, 2 * radius);
}

function stripes(pen: Pen, theme: Theme, x: number, y: number, width: number, height: number): void {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  fill(pen, css(0x14171c, 0.8), x, y, width, height);
  pen.beginPath();
  for (let offset = -height; offset < width + 20; offset += 34) {
    pen.moveTo(x + offset - 10, y + height + 10);
    pen.lineTo(x + offset + height + 10, y - 10);
  }
  pen.strokeStyle = css(theme.stripe, 0.6);
  pen.lineWidth = 12;
  pen.stroke();
  pen.restore();
}

function panel(pen: Pen, random: Random, x: number, y: number, width: number, height: number): void {
  fill(pen, css(random.chance(0.5) ? 0xffffff : 0, random.range(0, 0.06)), x, y, width, height);
  const style = random.int(0, 11);
  if (style === 0) {
    fill(pen, css(0, 0.42), x + 16, y + 16, width - 32, height - 32);
    for (let slat = x + 20; slat < x + width - 20; slat += 10) fill(pen, css(0xffffff, 0.09), slat, y + 19, 4, height - 38);
  } else if (style < 3) {
    for (let row = 0; row * 14 < height - 30; row++) {
      for (let stud = x + 14 + (row % 2) * 9; stud < x + width - 20; stud += 18)
        fill(pen, css(0xffffff, 0.06), stud, y + 16 + row * 14, 9, 3);
    }
  }
  fill(pen, css(0, 0.5), x, y, width, 2);
  fill(pen, css(0, 0.5), x, y, 2, height);
  fill(pen, css(0xffffff, 0.1), x + 2, y + 2, width - 2, 2);
  fill(pen, css(0xffffff, 0.06), x + 2, y + 2, 2, height - 2);
  for (const boltX of [x + 9, x + width - 11])
    for (const boltY of [y + 9, y + height - 11]) fill(pen, css(0, 0.4), boltX, boltY, 4, 4);
}

function paintPanels(pen: Pen, random: Random): void {
  for (let y = -CELL / 2, row = 0; y < HEIGHT; y += 2 * CELL, row++) {
    for (let x = -CELL / 2 - (row % 2) * CELL; x < WIDTH; x += 2 * CELL) {
      if (random.chance(0.3)) for (const half of [0, CELL]) panel(pen, random, x, y + half, 2 * CELL, CELL);
      else panel(pen, random, x, y, 2 * CELL, 2 * CELL);
    }
  }
  for (let i = 0; i < 26; i++)
    pool(pen, 0, random.range(0.08, 0.24), random.range(0, WIDTH), random.range(0, HEIGHT), random.range(30, 130));
  for (let i = 0; i < 160; i++)
    fill(pen, css(0xffffff, random.range(0.02, 0.07)), random.range(0, WIDTH), random.range(0, HEIGHT), random.range(6, 40), 1.5);
}

function paintMarkings(pen: Pen, view: View, theme: Theme): void {
  const { sector, room } = view.run;
  pen.strokeStyle = css(theme.stripe, 0.22);
  pen.lineWidth = 5;
  pen.strokeRect(CELL * 0.55, CELL * 0.55, WIDTH - CELL * 1.1, HEIGHT - CELL * 1.1);
  for (const [radius, dash] of [
    [view.boss ? 3.6 : 2.1, []],
    [view.boss ? 3.9 : 2.35, [46, 26]],
  ] as const) {
    pen.setLineDash(dash);
    pen.beginPath();
    pen.arc(WIDTH / 2, HEIGHT / 2, radius * CELL, 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.setLineDash([]);
  pen.font = `700 ${CELL * 1.25}px "Chakra Petch"`;
  pen.textAlign = 'center';
  pen.fillStyle = css(0xffffff, 0.08);
  pen.fillText(`${sector}-${view.boss ? 'X' : String(room).padStart(2, '0')}`, WIDTH / 2, HEIGHT - CELL * 1.5);
  for (const exit of view.exits)
    stripes(pen, theme, WIDTH / 2 + (exit.x * WIDTH) / view.room.width - CELL * 1.1, 0, CELL * 2.2, CELL * 0.42);
  stripes(pen, theme, WIDTH / 2 - CELL * 1.1, HEIGHT - CELL * 0.42, CELL * 2.2, CELL * 0.42);
}

function paintLight(pen: Pen, view: View, theme: Theme): void {
  pen.globalCompositeOperation = 'lighter';
  pool(pen, 0x9db4d0, 0.13, WIDTH / 2, HEIGHT / 2, WIDTH * 0.46);
  for (const column of [1.5, 7, 12, 17.5])
    for (const y of [0, HEIGHT]) pool(pen, theme.lamp, y ? 0.12 : 0.24, column * CELL, y, CELL * 2.6);
  for (const x of [0, WIDTH]) pool(pen, theme.lamp, 0.16, x, HEIGHT / 2, CELL * 2.6);
  pen.globalCompositeOperation = 'source-over';
  for (const { x, z } of view.room.placesOf((tile) => tile.stopsShots === true)) {
    pool(pen, 0, 0.75, (0.5 + x / view.room.width) * WIDTH, (0.5 - z / view.room.depth) * HEIGHT, CELL * 1.15);
  }
  for (let inset = 0; inset < 8; inset++) {
    pen.strokeStyle = css(0, 0.09);
    pen.lineWidth = 8 + inset * 9;
    pen.strokeRect(0, 0, WIDTH, HEIGHT);
  }
}

/** Paints one room's floor: plating, wear, markings, and the light and shade that never move. */
export function paintFloor(pen: Pen, view: View, theme: Theme): void {
  fill(pen, css(theme.floor), 0, 0, WIDTH, HEIGHT);
  paintPanels(pen, new Random('floor', view.room.layout.id, view.run.sector));
  paintMarkings(pen, view, theme);
  paintLight(pen, view, theme);
}
