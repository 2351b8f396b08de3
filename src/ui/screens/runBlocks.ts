import { type BossId, CATALOG, loadoutFor, synergiesIn } from '../../sim/catalog';
import { at, keysOf } from '../../sim/core/math/lists';
import { type BuildView, gradeOfRun, LEVEL_MAX, meanGradeOf, type RunView } from '../../sim/view';
import type { Challenge } from '../../storage/challenge';
import { resultOf } from '../../storage/profile';
import { endedUnderEarlierRules, type RoomRecord } from '../../storage/recording/recording';
import {
  describeEffect,
  describePerk,
  describePrice,
  describeProof,
  describeStats,
  describeUpgrade,
  showPlace,
  showScore,
  showTime,
  showWeapon,
} from '../describe';
import { finePrintOf, withFinePrint } from '../finePrint';
import { attackName, callsignOf, joinSentences, nameOf, t } from '../i18n';
import { ICONS, pictureOf } from '../icons';
import type { Layout } from '../layout';
import { gradesBySector } from '../result';
import { showSeed } from '../shownSeed';
import { COLOR, SYNERGY_COLOR, SYSTEM_COLOR, upgradeColor, weaponColor } from '../theme';
import { type Block, buttonBlock, entry, figureRow, headed, headedList, stack, textBlock } from '../toolkit/blocks';
import { describeProgress } from '../upgradeProgress';
import { gradesBlock, scoreBlock } from './scoreBlocks';

/** It allows two columns beside the bars on a phone 667 wide. */
const NARROW_COLUMN = 230;
const TOP_SOURCES = 2;
const SMALL_SHARE = 0.01;

/** The least width that a run's blocks can do with. Large text keeps the panel's own, or it would have to give way. */
export function runColumnWidth(textScale: number): number | undefined {
  return textScale > 1 ? undefined : NARROW_COLUMN;
}

export function detail(name: string, text: string): Block {
  return textBlock(name, text, { size: 12, color: COLOR.muted });
}

/** One block, or none if there is nothing to say. */
export function finePrintBlocks(name: string, sentences: readonly string[] = []): Block[] {
  return sentences.length > 0 ? [detail(name, joinSentences(sentences))] : [];
}

/** A synergy or a core system. */
export function effectEntry(name: string, id: string, color: string, title = nameOf(id)): Block {
  const text = withFinePrint(id, describeEffect(id));
  return entry({ name, icon: pictureOf(id), color, title, body: [detail(`${name}-text`, text)] });
}

/** The build sheet: every weapon, system, synergy and upgrade with its real figures, or the bare names of weapons and upgrades. */
export function buildBlocks(mech: BuildView, namesOnly = false): Block[] {
  const { guns, stats } = loadoutFor(mech);
  const { hullMax: hull, armorMax: armor, fuelMax: fuel } = stats;
  const { parts } = mech;
  const effects = [
    effectEntry(`build-${mech.system}`, mech.system, SYSTEM_COLOR),
    ...synergiesIn(mech).map((id) => effectEntry(`build-${id}`, id, SYNERGY_COLOR)),
  ];
  return [
    textBlock('build-frame', t('build.frame', { name: nameOf(mech.frame), hull, armor, fuel, parts }), { size: 13 }),
    ...mech.weapons.map(({ id, level }, slot) => {
      const name = `build-${id}`;
      const body = [
        detail(`${name}-stats`, describeStats(at(guns, slot))),
        ...finePrintBlocks(`${name}-fine-print`, finePrintOf(id)),
        ...(level === LEVEL_MAX ? [detail(`${name}-perk`, describePerk(id))] : []),
      ];
      return entry({
        name,
        icon: pictureOf(id),
        color: weaponColor(id),
        title: showWeapon({ id, level }),
        body: namesOnly ? [] : body,
      });
    }),
    ...(namesOnly ? [] : effects),
    ...mech.upgrades.map(({ id, stacks }) => {
      const text = joinSentences([
        withFinePrint(id, describeUpgrade(id, stacks)),
        ...describePrice(id),
        ...describeProgress(id, stacks, mech),
      ]);
      return entry({
        name: `build-${id}`,
        icon: pictureOf(id),
        color: upgradeColor(id),
        title: stacks > 1 ? `${nameOf(id)} ×${stacks}` : nameOf(id),
        body: namesOnly ? [] : [detail(`build-${id}-text`, text)],
      });
    }),
  ];
}

/** A hit names a boss by its type, which three machines share. */
function machinesMet(source: string, bossesMet: RunView['bossesMet']): BossId[] {
  return keysOf(CATALOG.bosses).filter((id) => bossesMet[id] && CATALOG.bosses[id].bossType === source);
}

/** Each source's name and damage, largest first. The smallest share one row, as do two bosses of one type. */
export function damageShares(
  bySource: Readonly<Record<string, number>>,
  bossesMet: RunView['bossesMet'],
): { label: string; amount: number; share: number }[] {
  const total = Object.values(bySource).reduce((sum, amount) => sum + amount, 0);
  const all = Object.entries(bySource)
    .filter(([, amount]) => amount > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([source, amount]) => {
      const callsigns = machinesMet(source, bossesMet).map(callsignOf);
      return { label: callsigns.join(' + ') || nameOf(source), amount, share: amount / total };
    });
  const small = all.filter(({ share }) => share < SMALL_SHARE);
  if (small.length < 2) return all;
  const amount = small.reduce((sum, source) => sum + source.amount, 0);
  return [...all.slice(0, -small.length), { label: t('summary.others', { n: small.length }), amount, share: amount / total }];
}

function damageBlocks(name: 'taken' | 'dealt', { tally, bossesMet }: RunView, color: string): Block[] {
  const shares = damageShares(tally[name], bossesMet);
  const most = Math.max(...shares.map(({ amount }) => amount));
  const rows = shares.map(({ label, amount, share }, i) =>
    figureRow(
      `${name}-${i + 1}`,
      label,
      `${showScore(Math.round(amount))} · ${Math.round(100 * share) || '<1'}%`,
      color,
      amount / most,
    ),
  );
  return rows.length > 0 ? headedList(name, t(`summary.${name}`), rows, TOP_SOURCES) : [];
}

/** Why a run's grade is lower than its rooms', where it is. */
function heldBackBlocks(run: RunView): Block[] {
  const [mean, grade] = [meanGradeOf(run), gradeOfRun(run)];
  return mean === grade ? [] : [detail('summary-held-back', t('score.heldBack', { mean, grade }))];
}

/** How a run went: where it got to, its seed and assists, any licences, damage both ways, and the build. */
export function summaryBlocks(
  run: RunView,
  layout: Layout,
  rooms: readonly RoomRecord[] = [],
  licences: readonly Block[] = [],
): Block[] {
  const { tally } = run;
  const result = resultOf(run);
  const build = buildBlocks(run.mech, endedUnderEarlierRules(rooms));
  const grades = gradesBySector(run, rooms).map((row, i) => gradesBlock(`summary-grades-${i + 1}`, row));
  const facts = [
    ...(result ? [scoreBlock(result, layout)] : []),
    figureRow('summary-reached', t('summary.reached'), showPlace(run), COLOR.text),
    figureRow('summary-time', t('summary.timeAndKills'), `${showTime(run.tick)} · ${tally.kills}`, COLOR.text),
  ];
  if (run.threat > 0) facts.push(figureRow('summary-threat', t('setup.threat'), String(run.threat), COLOR.danger));
  if (tally.assists.damage < 100 || tally.assists.speed < 100)
    facts.push(textBlock('summary-assists', t('summary.assists', { ...tally.assists }), { size: 13, color: COLOR.gold }));
  return [
    stack('summary', facts),
    figureRow('summary-seed', t('setup.seed'), showSeed(run.seed), COLOR.text),
    ...(grades.length > 0 ? [stack('summary-grades', grades), ...heldBackBlocks(run)] : []),
    ...licences,
    ...damageBlocks('taken', run, COLOR.danger),
    ...damageBlocks('dealt', run, COLOR.accent),
    headed('summary-build', t('pause.build'), build.slice(0, 1)),
    ...build.slice(1),
  ];
}

export function victoryBlock(): Block {
  const body = [textBlock('victory-text', `${t('voice.handler')} ▸ ${t('voice.ending')}`, { size: 13 })];
  return entry({ name: 'victory-note', icon: ICONS.trophy, color: COLOR.gold, title: t('victory.title'), body });
}

/** How a run ended against the one that it set out to beat. */
export function verdictBlock(challenge: Challenge, { scored }: RunView, reply?: () => void): Block {
  const verdict = scored.score > challenge.score ? 'won' : scored.score < challenge.score ? 'lost' : 'tied';
  const scores = { own: showScore(scored.score), score: showScore(challenge.score), proof: describeProof(challenge) };
  return stack('verdict', [
    textBlock('verdict-title', t(`challenge.${verdict}`), {
      size: 16,
      bold: true,
      color: verdict === 'won' ? COLOR.good : COLOR.danger,
    }),
    textBlock('verdict-scores', t('challenge.against', scores), { size: 13 }),
    ...(reply ? [buttonBlock({ name: 'reply', text: t('challenge.reply'), onPress: reply })] : []),
  ]);
}

/** Past the contract, any boss of the killer's type that was met may be the one. */
export function describeKiller({ tally: { lastHit }, bossesMet, sector }: RunView): string | null {
  if (!lastHit) return null;
  const { source, attack } = lastHit;
  const met = machinesMet(source, bossesMet);
  const machine = met.length === 1 ? met[0] : met.find((id) => CATALOG.bosses[id].sector === sector);
  const name = machine ? callsignOf(machine) : nameOf(source);
  return t(attack === 'hazard' ? 'summary.killerHazard' : 'summary.killer', { name, attack: attackName(attack) });
}

export function killerBlocks(run: RunView): Block[] {
  const text = describeKiller(run);
  return text ? [textBlock('killer', text, { size: 16, bold: true, color: '#ff9a8a' })] : [];
}
