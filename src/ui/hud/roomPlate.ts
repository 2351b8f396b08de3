// What stands in the boss bar's place in other rooms: the objective during a fight, and the result after it.

import { at } from '../../sim/core/math/lists';
import type { RivalView, View } from '../../sim/view';
import type { Challenge } from '../../storage/challenge';
import { showScore } from '../describe';
import { nameOf, t, textFor } from '../i18n';
import type { Layout } from '../layout';
import { standingBlock } from '../screens/scoreBlocks';
import { COLOR, GRADE_COLORS } from '../theme';
import { stack, textBlock } from '../toolkit/blocks';
import { label } from '../toolkit/text';
import { inset, plate, rect, type Widget } from '../toolkit/widget';
import { bar, type Gauge, impactBar, STEPS } from './bars';

/** Whether the fight has a bar there. */
export function hasFightBar({ phase, objective, boss, rival }: View): boolean {
  return phase === 'combat' && (boss !== null || !objective.done || (rival !== null && rival.hp > 0));
}

function titled(
  { boss: area, barHeight }: Layout,
  title: string,
  color: string,
  share: number,
  trail: number,
  text: string,
): Widget[] {
  return [
    plate('objective-plate', rect(area.x, area.y, area.width, 18), { fill: '#090b0edd', cut: 5 }),
    label('objective-name', title, rect(area.x + 4, area.y, area.width - 4, 17), { size: 13, bold: true, outlined: true }),
    bar('objective-bar', rect(area.x, area.y + 17, area.width, barHeight + 7), share, trail, color, text, color),
  ];
}

/** `left` is what the bar counts. */
export function objectiveBar(layout: Layout, { kind }: View['objective'], share: number, left: number): Widget[] {
  return titled(
    layout,
    textFor(`objective.${kind}`, kind),
    '#1c9a6c',
    share,
    0,
    textFor(`objective.${kind}.left`, '', { n: left }),
  );
}

export function rivalBar(layout: Layout, { name, build }: RivalView, gauge: Gauge, impact: number): Widget[] {
  const { boss } = layout;
  return [
    ...titled(
      layout,
      t('hud.rival', { name: nameOf(name) }),
      COLOR.boss,
      gauge.fill / STEPS,
      gauge.trail,
      nameOf(at(build.weapons, build.slot).id),
    ),
    impactBar(rect(boss.x, boss.y + boss.height - 7, boss.width, 7), impact),
  ];
}

export function resultPlate({ boss: area }: Layout, { result, bonuses, run }: View, challenge: Challenge | undefined): Widget[] {
  if (!result) return [];
  const paid = bonuses.map(({ kind, parts }) => t(`bonus.${kind}`, { parts })).join(' · ');
  const words = stack(
    'result-lines',
    [
      textBlock('result-grade', t('score.result', { grade: result.grade, score: showScore(result.score) }), {
        size: 14,
        bold: true,
        color: GRADE_COLORS[result.grade],
      }),
      ...(paid ? [textBlock('result-bonuses', paid, { size: 12, bold: true, color: COLOR.gold })] : []),
      ...(challenge ? [standingBlock(challenge, run)] : []),
    ],
    0,
  )(area.x + 6, area.y + 3, area.width - 12, 1);
  return [plate('result', inset(words, -6, -3), { fill: '#090b0edd', stroke: COLOR.line, cut: 5 }, [words])];
}
