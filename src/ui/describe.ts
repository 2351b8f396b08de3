import {
  CATALOG,
  type Change,
  DAMAGE_PER_LEVEL,
  type EliteTrait,
  isSystemId,
  isWeaponId,
  LICENCES,
  type LicenceId,
  REPAIR_ROOM_HULL,
  type Unlock,
  type WeaponFigure,
} from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';
import { TICKS_PER_SECOND } from '../sim/core/math/scalar';
import { COMBAT_ROOMS, type Door, isBossRoom } from '../sim/core/sector';
import { type Award, type GunView, LEVEL_MAX, type View } from '../sim/view';
import type { Challenge } from '../storage/challenge';
import type { RunResult } from '../storage/profile';
import { nameOf, t, textFor } from './i18n';

const ENDLESS_PIERCE = 50;
const UNITS: Partial<Record<WeaponFigure, string>> = {
  rate: '/s',
  range: ' m',
  blast: ' m',
  spread: '°',
  speed: ' m/s',
  burn: '/s',
  knock: ' m/s',
  recoil: ' m/s',
  direct: '×',
  homing: '°/s',
  pull: ' s',
};

export function showNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function showPercent(share: number): string {
  return `${showNumber(share * 100)}%`;
}

/** Three significant digits, so that the scarcest card never reads as impossible. */
export function showOdds(odds: number): string {
  return `${Number((odds * 100).toPrecision(3))}%`;
}

export function showTime(ticks: number): string {
  const total = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, '0')}`;
}

export function showPlace({ sector, room }: { sector: number; room: number }): string {
  return `${t('hud.sector', { n: sector })} · ${showRoom(room)}`;
}

/** Names a threat level above 0 after some other words. */
export function withThreat(words: string, threat: number): string {
  return threat > 0 ? `${words} · ${t('hud.threat', { n: threat })}` : words;
}

/** What a key of the profile's best scores stands for. */
export function nameOfBest(key: string): string {
  const [kind, value = ''] = key.split(':');
  return kind === 'frame' ? nameOf(value) : `${t(kind === 'threat' ? 'setup.threat' : 'title.daily')} ${value}`;
}

export function showRoom(room: number): string {
  return isBossRoom({ room }) ? t('hud.bossRoom') : t('hud.room', { n: room, of: COMBAT_ROOMS });
}

export function showWeapon({ id, level }: { id: string; level: number }): string {
  return `${nameOf(id)} Lv${level}`;
}

function showUpgradeValue(id: string, value: number): string {
  return lookUp(CATALOG.upgrades, id).unit === 'percent' ? showPercent(value) : showNumber(value);
}

/** What `stacks` of an upgrade do, with the real figure. */
export function describeUpgrade(id: string, stacks = 1): string {
  const { perStack, figures } = lookUp(CATALOG.upgrades, id);
  return textFor(`${id}.text`, '', { ...figures, n: showUpgradeValue(id, perStack * stacks) });
}

/** What a prototype costs; nothing for any other upgrade. */
export function describePrice(id: string): string[] {
  const price = textFor(`${id}.price`, '', lookUp(CATALOG.upgrades, id).figures);
  return price ? [t('card.price', { price })] : [];
}

export function weaponRarity(id: string): string {
  return t(`rarity.${lookUp(CATALOG.weapons, id).rarity}`);
}

/** As in `RARE · FIRE` or `COMMON · WEAPON`. */
export function describeKind(id: string): string {
  if (isWeaponId(id)) return t('card.weapon', { rarity: weaponRarity(id) });
  const { rarity, family } = lookUp(CATALOG.upgrades, id);
  return t('card.upgrade', { rarity: t(`rarity.${rarity}`), family: t(`family.${family}`) });
}

export function describeRole(id: string): string {
  const { role, stats } = lookUp(CATALOG.weapons, id);
  return t(`role.${role}`, { direct: stats.direct ?? 1 });
}

/** What a synergy or a core system does. */
export function describeEffect(id: string): string {
  return textFor(`${id}.text`, '', (isSystemId(id) ? CATALOG.systems[id] : lookUp(CATALOG.synergies, id)).figures);
}

function showWeaponValue(key: WeaponFigure, value: number): string {
  if (key === 'pierce' && value > ENDLESS_PIERCE) return '∞';
  return key === 'ramp' ? showPercent(value) : showNumber(value);
}

/** A weapon's figures on one line, less those that are 0. */
export function describeStats(stats: GunView): string {
  const keys = [
    'damage',
    'count',
    'rate',
    'impact',
    'direct',
    'range',
    'blast',
    'chains',
    'pierce',
    'bounces',
    'burn',
    'ramp',
    'shards',
    'pull',
  ] as const;
  return keys
    .filter((key) => stats[key] > (key === 'count' ? 1 : 0))
    .map((key) => `${t(`figure.${key}`)} ${showWeaponValue(key, stats[key])}${UNITS[key] ?? ''}`)
    .join(' · ');
}

/** A change as a name and a "before → after" figure, or with `afterAlone` its second half. The weapon is named only when `named`. */
export function describeChange(change: Change, named: boolean, afterAlone: boolean): [name: string, figure: string] {
  const step = (show: (value: number) => string): string =>
    afterAlone ? show(change.after) : `${show(change.before)} → ${show(change.after)}`;
  if (change.of === 'mech') return [t(`figure.${change.key}`), step(showNumber)];
  if (change.of === 'upgrade') return [textFor(`${change.id}.figure`, ''), step((value) => showUpgradeValue(change.id, value))];
  const name = named ? `${nameOf(change.id)} ${t(`figure.${change.key}`)}` : t(`figure.${change.key}`);
  return [name, `${step((value) => showWeaponValue(change.key, value))}${UNITS[change.key] ?? ''}`];
}

/** As in `FLAK Lv2: dmg +10%, spread -5%`: what one level adds, as shares of the level-1 figures. */
export function levelHeadline(id: string, level: number): string {
  const { trait } = lookUp(CATALOG.weapons, id);
  const signed = (share: number): string => `${share > 0 ? '+' : ''}${showPercent(share)}`;
  const gains = [`${t('figure.damage')} ${signed(DAMAGE_PER_LEVEL)}`];
  if (trait) gains.push(`${t(`figure.${trait.stat}`)} ${signed(trait.perLevel)}`);
  return t('card.levelHeadline', { name: nameOf(id), level, gains: gains.join(t('list.comma')) });
}

export function describePerk(id: string): string {
  return t('card.perk', { level: LEVEL_MAX, perk: textFor(`${id}.perk`, '', lookUp(CATALOG.weapons, id).figures) });
}

/** The perk's line if this level brings it, and otherwise none. */
export function perkGainedAt(id: string, level: number): string[] {
  return level === LEVEL_MAX ? [describePerk(id)] : [];
}

/** What a trait does to an elite or a boss. */
export function describeTrait(id: string): string {
  const { speed, haste, damageTaken } = lookUp(CATALOG.elites, id);
  return textFor(`${id}.text`, '', { speed, haste, damageTaken });
}

export function describeElite(id: EliteTrait): string {
  return t('codex.elite', { hp: CATALOG.elites[id].hp, trait: describeTrait(id) });
}

/** A win stays a win when an endless sector ends the mech. */
export function describeOutcome(outcome: View['outcome'], contractWon: boolean): string {
  return t(`outcome.${contractWon && outcome === 'died' ? 'wonThenDied' : (outcome ?? 'stopped')}`);
}

export function awardBanner({ id, outcome, parts }: Award): string {
  return t(`award.${outcome}`, { name: nameOf(id), parts });
}

export function describeFeat(id: LicenceId): string {
  const { feat, count } = LICENCES[id];
  return textFor(`feat.${feat}.${count}`, textFor(`feat.${feat}`, feat, { n: count }));
}

const MAX_UNLOCKS_NAMED = 5;

/** Of many, it names the latest. */
export function nameUnlocks(unlocks: readonly Unlock[]): string {
  const shown = unlocks.length > MAX_UNLOCKS_NAMED ? unlocks.slice(1 - MAX_UNLOCKS_NAMED) : unlocks;
  const names = shown
    .map((unlock) => (typeof unlock === 'number' ? `${t('setup.threat')} ${unlock}` : nameOf(unlock)))
    .join(t('list.comma'));
  return shown === unlocks ? names : t('licences.andMore', { names, n: unlocks.length - shown.length });
}

/** The rule that a threat level adds. */
export function describeThreat(level: number): string {
  return textFor(`threat.${level}`, '');
}

/** Nothing outside a wager's room. */
export function describeHandicap({ kind, terms }: Pick<Door, 'kind' | 'terms'>): string[] {
  return kind === 'wager' ? [t('hud.wager', { handicap: textFor(`handicap.${terms}`, '') })] : [];
}

/** What a door pays. */
export function describeReward({ kind, terms }: Door): string {
  return t(`door.${kind}`, { family: textFor(`family.${terms}`, ''), n: REPAIR_ROOM_HULL }).trim();
}

export function showScore(score: number): string {
  return score.toLocaleString('en');
}

export function markAssisted(result: string, assisted: boolean): string {
  return assisted ? t('score.assisted', { result }) : result;
}

export function showResult({ score, grade, assisted }: RunResult): string {
  const result = t('score.graded', { score: showScore(score), grade });
  return markAssisted(result, assisted);
}

/** How far a challenge's score can be trusted. */
export function describeProof({ recording, assisted }: Challenge): string {
  const result = t(recording === null ? 'score.claimed' : 'score.verified');
  return markAssisted(result, assisted);
}
