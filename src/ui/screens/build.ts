import { CATALOG } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { type BuildView, gearOf, type RunView } from '../../sim/view';
import { describeEffect, describeHandicap, describeThreat } from '../describe';
import { nameOf, t } from '../i18n';
import { pictureOf } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { showSeed } from '../shownSeed';
import { COLOR } from '../theme';
import { type Block, entry, figureRow, headedList, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { buildBlocks, detail, runColumnWidth } from './runBlocks';

function listed(name: string, heading: string, rows: readonly Block[]): Block[] {
  return rows.length > 0 ? headedList(name, heading, rows, 1) : [];
}

/** The room's handicap, and the rule of every threat level up to the run's. */
function ruleRows(run: RunView): Block[] {
  const rules = [...describeHandicap(run), ...Array.from({ length: run.threat }, (_, i) => describeThreat(i + 1))];
  return rules.map((text, i) => textBlock(`rule-${i + 1}`, text, { size: 12, color: COLOR.danger }));
}

/** Each synergy that lacks one piece. */
function nearRows(mech: BuildView): Block[] {
  const gear = gearOf(mech);
  return keysOf(CATALOG.synergies).flatMap((id) => {
    const [missing, more] = CATALOG.synergies[id].needs.filter((need) => !gear.includes(need));
    if (!missing || more) return [];
    const needs = textBlock(`near-${id}-needs`, t('codex.needs', { names: nameOf(missing) }), { size: 12, color: COLOR.gold });
    const body = [needs, detail(`near-${id}-text`, describeEffect(id))];
    return entry({ name: `near-${id}`, icon: pictureOf(id), color: COLOR.muted, title: nameOf(id), body });
  });
}

/** The mech of the run in play, what it could become, and what it is up against. */
export function buildPage(context: Context, run: RunView, back: () => void): Page {
  return panel(context, {
    name: 'build',
    title: t('pause.build'),
    blocks: [
      figureRow('build-seed', t('setup.seed'), showSeed(run.seed), COLOR.text),
      ...buildBlocks(run.mech),
      ...listed('near', t('build.near'), nearRows(run.mech)),
      ...listed('rules', t('build.rules'), ruleRows(run)),
    ],
    minColumnWidth: runColumnWidth(context.textScale),
    footer: [backButton(back)],
    focus: 'back',
    keys: { back },
  });
}
