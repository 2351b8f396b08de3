import { CATALOG } from '../../sim/catalog';
import { lookUp } from '../../sim/core/math/lists';
import { type EnemyView, type FighterView, RESOURCES, type Resource, shownAmount, type View } from '../../sim/view';
import { callsignOf, nameOf, t } from '../i18n';
import type { Layout } from '../layout';
import { COLOR } from '../theme';
import { label } from '../toolkit/text';
import { inset, plate, type Rect, rect, type Widget } from '../toolkit/widget';
import { badgesOn } from './badges';

const TRAIL_HOLD_TICKS = 24;
const TRAIL_FALL_PER_TICK = 0.012;
/** Bars move in steps of about a pixel, so that the GUI is redrawn only when something shows. */
export const STEPS = 200;

/** A bar's fill, and the pale segment that trails behind a loss. Both are whole steps. */
export class Gauge {
  fill = 0;
  trail = 0;
  private level = 0;
  private hold = 0;

  tick(share: number, dropTrail = false): void {
    if (dropTrail) this.level = 0;
    const fill = Math.ceil(share * STEPS);
    if (fill < this.fill && this.trail === this.fill) this.hold = TRAIL_HOLD_TICKS;
    this.fill = fill;
    this.level = Math.max(fill, this.hold-- > 0 ? this.level : this.level - TRAIL_FALL_PER_TICK * STEPS);
    this.trail = Math.round(this.level);
  }
}

export function bar(name: string, area: Rect, share: number, trail: number, color: string, text: string, stroke: string): Widget {
  const inner = inset(area, 2);
  const part = (of: number): Rect => rect(inner.x, inner.y, inner.width * Math.max(0, Math.min(1, of)), inner.height);
  return plate(name, area, { fill: COLOR.well, stroke, marks: color, cut: 5 }, [
    plate(`${name}-trail`, part(Math.max(share, trail / STEPS)), { fill: '#f4e9dc', cut: 4 }),
    plate(`${name}-fill`, part(share), { fill: color, cut: 4 }),
    plate(`${name}-shade`, inner, { fill: '#ffffff1c', fillTo: '#00000070', cut: 4, ticks: 10 }),
    label(`${name}-text`, text, inset(area, 8, 1), { size: 14, bold: true, outlined: true }),
  ]);
}

export function resourceBars(
  layout: Layout,
  view: View,
  gauges: Record<Resource, Gauge>,
  alarms: Record<Resource, boolean>,
): Widget[] {
  const { bars, barHeight } = layout;
  const { build, loadout } = view.player;
  return RESOURCES.flatMap((resource, i) => {
    const amount = shownAmount(build, resource);
    const max = loadout.stats[`${resource}Max`];
    const area = rect(bars.x, bars.y + i * (barHeight + 3), bars.width, barHeight);
    const color = resource === 'fuel' && alarms.fuel ? '#8a7220' : COLOR[resource];
    const trail = resource === 'fuel' ? 0 : gauges[resource].trail;
    const text = t(`hud.${resource}`, { amount, max });
    const stroke = alarms[resource] ? COLOR.danger : COLOR.line;
    return [bar(`${resource}-bar`, area, amount / max, trail, color, text, stroke), ...badgesOn(area, resource, view)];
  });
}

const IMPACT_STEPS = 50;

/** The impact gauge in whole steps. It is full while the boss reels, and below 0 while it resists. */
export function impactLevel({ poise }: FighterView): number {
  if (!poise) return 0;
  if (poise.reelTicks > 0) return IMPACT_STEPS;
  return poise.resists ? -1 : Math.floor((poise.impact / poise.stability) * IMPACT_STEPS);
}

export function impactBar(area: Rect, level: number): Widget {
  const fill = level < 0 ? COLOR.faint : level === IMPACT_STEPS ? COLOR.text : COLOR.gold;
  const width = (area.width - 2) * (level < 0 ? 1 : level / IMPACT_STEPS);
  return plate('boss-impact', area, { fill: COLOR.well, stroke: COLOR.line }, [
    plate('boss-impact-fill', rect(area.x + 1, area.y + 1, width, area.height - 2), { fill, ticks: level < 0 ? 24 : 0 }),
  ]);
}

export function bossBar(
  { boss, barHeight }: Layout,
  { kind, machine, elite, phase }: EnemyView,
  gauge: Gauge,
  impact: number,
): Widget[] {
  const height = barHeight + 7;
  return [
    plate('boss-plate', rect(boss.x, boss.y, boss.width, 18), { fill: '#1c0a08dd', cut: 5 }),
    label('boss-name', t('hud.boss', { name: nameOf(kind) }), rect(boss.x + 4, boss.y, boss.width - 4, 17), {
      size: 13,
      bold: true,
      outlined: true,
      color: '#ffb09a',
    }),
    bar(
      'boss-bar',
      rect(boss.x, boss.y + 17, boss.width, height),
      gauge.fill / STEPS,
      gauge.trail,
      COLOR.boss,
      elite ? `${nameOf(elite)} ${callsignOf(machine)}` : callsignOf(machine),
      '#ff9a7a',
    ),
    ...lookUp(CATALOG.bosses, machine)
      .phases.slice(phase, -1)
      .map(({ untilHp }, i) =>
        plate(`boss-phase-${phase + i + 2}`, rect(boss.x + 1 + (boss.width - 4) * untilHp, boss.y + 12 + height, 3, 6), {
          fill: COLOR.text,
        }),
      ),
    impactBar(rect(boss.x, boss.y + boss.height - 7, boss.width, 7), impact),
  ];
}
