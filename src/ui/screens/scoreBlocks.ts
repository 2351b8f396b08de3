import { ROOMS_PER_SECTOR } from '../../sim/core/sector';
import type { RunView } from '../../sim/view';
import { type Challenge, leadOver } from '../../storage/challenge';
import type { RunResult } from '../../storage/profile';
import { markAssisted, showScore } from '../describe';
import { t } from '../i18n';
import { between, type Layout, rightOf } from '../layout';
import type { SectorGrades } from '../result';
import { COLOR, GAP, GRADE_COLORS, gradeCell } from '../theme';
import { type Block, textBlock } from '../toolkit/blocks';
import { label, textWidth } from '../toolkit/text';
import { plate, rect } from '../toolkit/widget';

/** The smallest screens must keep their room for the buttons. */
const BADGE = { roomy: 44, tight: 17, tightUnder: 380 } as const;
const ROW = { height: 19, titleWidth: 66 } as const;

/** A run's grade as a badge, beside its score. */
export function scoreBlock({ score, grade, assisted }: RunResult, { screen, narrow }: Layout): Block {
  const size = narrow || screen.height < BADGE.tightUnder ? BADGE.tight : BADGE.roomy;
  const color = GRADE_COLORS[grade];
  const title = markAssisted(t('score.total'), assisted);
  const digits = { size: size * 0.78, bold: true };
  return (x, y, width) => {
    const badge = rect(x, y, size, size);
    const spare = width - size - 2 * GAP - textWidth(showScore(score), digits.size, true);
    const titleArea = rect(rightOf(badge) + GAP, y, Math.min(textWidth(title, 13), Math.max(spare, width * 0.36)), size);
    const valueArea = between(rightOf(titleArea) + GAP, y, x + width, y + size);
    return plate('summary-score', rect(x, y, width, size), {}, [
      plate('summary-grade', badge, { fill: color, cut: size / 5 }, [
        label('summary-grade-text', grade, badge, { ...digits, align: 'center', color: COLOR.ink }),
      ]),
      label('summary-score-name', title, titleArea, { size: 13, color: assisted ? COLOR.gold : COLOR.muted }),
      label('summary-score-value', showScore(score), valueArea, { ...digits, align: 'right', color }),
    ]);
  };
}

/** A cell for each room of a sector, empty where none was scored. */
export function gradesBlock(name: string, { sector, grades }: SectorGrades): Block {
  return (x, y, width) => {
    const step = (width - ROW.titleWidth + 2) / ROOMS_PER_SECTOR;
    const cells = Array.from({ length: ROOMS_PER_SECTOR }, (_, i) => {
      const area = rect(x + ROW.titleWidth + i * step, y, step - 2, ROW.height);
      const scored = grades.find(({ room }) => room === i + 1);
      if (!scored) return plate(`${name}-${i + 1}`, area, { fill: COLOR.well });
      const { fill, color } = gradeCell(scored);
      return plate(`${name}-${i + 1}`, area, { fill }, [
        label(`${name}-${i + 1}-text`, scored.grade, area, { size: 13, bold: true, align: 'center', color }),
      ]);
    });
    const title = label(`${name}-sector`, t('hud.sector', { n: sector }), rect(x, y, ROW.titleWidth - 2, ROW.height), {
      size: 12,
      color: COLOR.muted,
    });
    return plate(name, rect(x, y, width, ROW.height), {}, [title, ...cells]);
  };
}

/** How far ahead of a challenge a run is, on time. */
export function standingBlock(challenge: Challenge, run: RunView): Block {
  const lead = leadOver(challenge, run);
  const words = lead === null ? 'beyond' : lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  const color = words === 'behind' ? COLOR.danger : COLOR.good;
  return textBlock('result-lead', t(`challenge.${words}`, { n: Math.abs(lead ?? 0) }), { size: 13, bold: true, color });
}
