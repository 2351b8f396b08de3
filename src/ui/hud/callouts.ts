import type { Point } from '../../input/intent';
import { dispatch, type EventHandlers } from '../../sim/core/events';
import { retain } from '../../sim/core/math/lists';
import { seconds } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import type { View } from '../../sim/view';
import { awardBanner } from '../describe';
import { callsignOf, nameOf, t } from '../i18n';
import { ROOM_ICONS } from '../icons';
import { bottomOf, clearOf, type Layout, rightOf } from '../layout';
import { COLOR, SYNERGY_COLOR } from '../theme';
import { LINE_HEIGHT, label, paragraph, textWidth } from '../toolkit/text';
import { icon, plate, type Rect, rect, type Widget } from '../toolkit/widget';

/** From a point above the floor to CSS pixels. */
export type Projector = (point: Vec, height: number) => Point;

interface Tag extends Vec {
  readonly name: string;
  readonly text: string;
  readonly color: string;
  readonly height: number;
  ticksLeft: number;
}

export interface Banner {
  readonly text: string;
  readonly subtitle: string;
  readonly color: string;
  ticksLeft: number;
}

const MAX_TAGS = 5;
const MAX_WAITING_BANNERS = 2;
const EXIT_COLORS = {
  combat: COLOR.text,
  elite: COLOR.violet,
  armory: COLOR.gold,
  workshop: COLOR.good,
  boss: COLOR.danger,
} as const;

const HANDLERS: EventHandlers<{ view: View; callouts: Callouts }> = {
  roomEntered({ sector, room }, { callouts }) {
    if (room === 1)
      callouts.announce(t('hud.sector', { n: sector }), t(`sector.${(((sector - 1) % 3) + 1) as 1 | 2 | 3}`), COLOR.accent, 1.6);
  },
  bossSpawned: ({ bossType }, { callouts }) => callouts.announce(callsignOf(bossType), nameOf(bossType), COLOR.danger, 1.9),
  weaponAwarded: (award, { callouts }) => callouts.announce(awardBanner(award), '', COLOR.gold, 2.6),
  synergyFormed: ({ id, mech }, { callouts }) =>
    mech || callouts.announce(t('hud.synergy', { name: nameOf(id) }), '', SYNERGY_COLOR, 2),
  closeCall: ({ x, z, mech }, { callouts }) =>
    mech ||
    callouts.tag({
      name: 'close-call-label',
      text: t('hud.closeCall'),
      color: COLOR.gold,
      x,
      z,
      height: 3.5,
      ticksLeft: seconds(0.7),
    }),
  staggered: ({ x, z, boss }, { callouts }) =>
    boss &&
    callouts.tag({ name: 'stagger-label', text: t('hud.staggered'), color: COLOR.gold, x, z, height: 6, ticksLeft: seconds(1) }),
  telegraph({ label: word, source, x, z }, { view, callouts }) {
    const { boss } = view;
    if (source !== boss?.kind) return;
    callouts.tag({
      name: 'telegraph-label',
      text: t(`telegraph.${word}`),
      color: '#ff6a5a',
      x,
      z,
      height: 6,
      ticksLeft: boss.attack?.windup ?? seconds(0.8),
    });
  },
  enemySpawned({ x, z }, { view, callouts }) {
    const trait = view.enemies.find((enemy) => enemy.x === x && enemy.z === z)?.elite;
    if (trait)
      callouts.tag({ name: 'elite-label', text: nameOf(trait), color: COLOR.violet, x, z, height: 3, ticksLeft: seconds(1.5) });
  },
  pickedUp({ kind, amount, x, z }, { callouts }) {
    if (kind === 'repair')
      callouts.tag({
        name: 'repair-label',
        text: t('hud.repaired', { n: amount }),
        color: COLOR.good,
        x,
        z,
        height: 2.5,
        ticksLeft: seconds(1.2),
      });
  },
};

/** Words that come and go with events: banners, and labels that stand in the room. */
export class Callouts {
  /** Changes whenever the labels do. */
  revision = 0;
  banner: Banner | null = null;
  private readonly tags: Tag[] = [];
  /** Banners of the same tick follow one another; a later one takes their place. */
  private readonly waiting: Banner[] = [];
  private announcedNow = false;

  announce(text: string, subtitle: string, color: string, duration: number): void {
    const banner = { text, subtitle, color, ticksLeft: seconds(duration) };
    if (!this.announcedNow) {
      this.banner = banner;
      this.waiting.length = 0;
    } else if (this.waiting.length < MAX_WAITING_BANNERS) this.waiting.push(banner);
    this.announcedNow = true;
  }

  tag(tag: Tag): void {
    if (this.tags.push(tag) > MAX_TAGS) this.tags.shift();
    this.revision++;
  }

  clear(): void {
    this.tags.length = 0;
    this.banner = null;
    this.revision++;
  }

  /** A banner waits while a panel hides it. */
  tick(view: View, bannerShown: boolean): void {
    if (bannerShown && this.banner && --this.banner.ticksLeft <= 0) this.banner = this.waiting.shift() ?? null;
    this.announcedNow = false;
    const count = this.tags.length;
    retain(this.tags, (tag) => --tag.ticksLeft > 0);
    if (this.tags.length !== count) this.revision++;
    for (const event of view.events) if (event.type in HANDLERS) dispatch(HANDLERS, event, { view, callouts: this });
  }

  /** Each label moves out from under the rest of the HUD, and from under the labels before it. */
  tagWidgets(layout: Layout, project: Projector, hud: readonly Rect[]): Widget[] {
    const size = layout.form === 'wide' ? 18 : 14;
    const taken = [...hud];
    return this.tags.map((tag) => {
      const { x, y } = project(tag, tag.height);
      const width = textWidth(tag.text, size, true) + 16;
      const wanted = rect(x / layout.zoom - width / 2, y / layout.zoom - size * 1.4 - 2, width, size * LINE_HEIGHT + 4);
      const area = clearOf(wanted, taken, layout.safe);
      taken.push(area);
      const words = paragraph(tag.name, tag.text, area.x, area.y + 2, width, {
        size,
        color: tag.color,
        bold: true,
        outlined: true,
        align: 'center',
      });
      return plate(`${tag.name}-plate`, area, { fill: '#090b0e99', stroke: tag.color, cut: 6 }, [words]);
    });
  }
}

/** A sign over each door. Once the room is clear it spells out what the icon means. */
export function exitSigns(layout: Layout, view: View, project: Projector): Widget[] {
  const size = layout.form === 'wide' ? 28 : 22;
  const upright = layout.form === 'upright';
  const highest = layout.form === 'wide' ? bottomOf(layout.status) - 3 : layout.safe.y;
  let leftmost = upright ? layout.safe.x - 5 : rightOf(layout.bars) + 3;
  return view.exits.map((exit, i) => {
    const name = `exit-${i + 1}`;
    const color = EXIT_COLORS[exit.kind];
    const text = view.ticksSinceClear > 0 ? t(`room.${exit.kind}`) : '';
    const width = size + (text ? textWidth(text, 13, true) + 8 : 0);
    const point = project(exit, 2.9);
    const left = Math.max(leftmost, point.x / layout.zoom - (upright ? size : width / 2));
    const area = rect(left, Math.max(highest, point.y / layout.zoom - size * (upright ? 0.5 : 0.9)), width, size);
    if (!upright) leftmost = rightOf(area) + 3;
    const children = [icon(`${name}-icon`, ROOM_ICONS[exit.kind], rect(area.x, area.y, size, size), size * 0.72, color)];
    if (text)
      children.push(
        label(`${name}-text`, text, rect(area.x + size, area.y, width - size - 4, size), { size: 13, bold: true, color }),
      );
    return plate(name, area, { fill: '#090b0ee6', stroke: color, cut: 5 }, children);
  });
}

export function bannerWidgets({ farFloor, form }: Layout, { text, subtitle, color }: Banner): Widget[] {
  const size = (form === 'wide' ? 1.5 : 1) * (subtitle ? 30 : 18);
  const x = farFloor.x + 10;
  const width = farFloor.width - 20;
  const title = paragraph('banner', text, x, farFloor.y + farFloor.height * (form === 'compact' ? 0.42 : 0.5), width, {
    size,
    color,
    bold: true,
    outlined: true,
    align: 'center',
  });
  if (!subtitle) return [title];
  return [
    title,
    paragraph('banner-subtitle', subtitle, x, title.y + title.height + 1, width, {
      size: size * 0.45,
      bold: true,
      outlined: true,
      align: 'center',
    }),
  ];
}
