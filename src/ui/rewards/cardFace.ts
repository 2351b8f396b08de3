import {
  ALL_CAPPED_PARTS,
  CATALOG,
  type Change,
  cardTargets,
  chargeCost,
  isSystemId,
  isUpgradeId,
  isWeaponId,
  PITY_BOSSES,
  type Preview,
  partnersOf,
  previewCard,
  RESOURCE_GAIN,
  SCRAP_NEW,
  synergiesIn,
  type UpgradeId,
  type WeaponId,
  wouldComplete,
} from '../../sim/catalog';
import { at, lookUp } from '../../sim/core/math/lists';
import { type BuildView, type Card, isResource, LEVEL_MAX, levelOf, type RunView, stacksOf } from '../../sim/view';
import {
  describeChange,
  describeEffect,
  describeKind,
  describePrice,
  describeRole,
  describeUpgrade,
  levelHeadline,
  perkGainedAt,
  showWeapon,
} from '../describe';
import { finePrintOf } from '../finePrint';
import { nameOf, t } from '../i18n';
import { pictureOf } from '../icons';
import type { Page } from '../page';
import { COLOR, SYSTEM_COLOR, upgradeColor, weaponColor } from '../theme';
import type { Picture } from '../toolkit/widget';

/** Everything that a card says, before it is laid out. */
export interface CardFace {
  readonly category: string;
  readonly title: string;
  readonly icon: Picture;
  readonly color: string;
  readonly text: readonly string[];
  /** Stands in for the text on a card too small for it. Without this, the first line does. */
  readonly brief?: string;
  /** It adds to the text's first line, in the confirm box alone. */
  readonly finePrint?: readonly string[];
  /** What it costs or ends, in red. */
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
  /** The synergies that it would complete. */
  readonly completes: readonly string[];
  readonly figures: readonly (readonly [name: string, figure: string, color?: string])[];
}

const RESOURCE_COLORS = { hull: '#ff6b72', armor: '#5aa9ff', fuel: COLOR.gold } as const;

type WeaponChange = Extract<Change, { of: 'weapon' }>;

const goesWithoutSaying = ({ key, before, after }: WeaponChange): boolean =>
  (key === 'count' || key === 'level') && before === 0 && after === 1;

function isWorse(change: Change): boolean {
  const lessIsBetter = change.of === 'weapon' && (change.key === 'spread' || change.key === 'recoil');
  return change.of !== 'upgrade' && change.after < change.before !== lessIsBetter;
}

/** The changes as rows. A scrapped weapon gets one row, in red, at the top. */
export function figuresOf({ changes, build, award }: Preview): CardFace['figures'] {
  const levels = changes.filter((change): change is WeaponChange => change.of === 'weapon' && change.key === 'level');
  const losses = levels
    .filter(({ after }) => after === 0)
    .map(({ id, before }) => [showWeapon({ id, level: before }), t('card.scrapped'), COLOR.danger] as const);
  // The title names a weapon that is awarded, which is enough unless another changes too.
  const named = changes.some((change) => change.of === 'weapon' && change.id !== award?.id);
  const hasNoBefore = (change: Change): boolean =>
    change.of === 'upgrade'
      ? lookUp(CATALOG.upgrades, change.id).unit === 'wait'
      : change.of === 'weapon' && levels.some(({ id, before }) => id === change.id && before === 0);
  const gains = changes.filter(
    (change) => change.of !== 'weapon' || (levelOf(build, change.id) > 0 && !goesWithoutSaying(change)),
  );
  const colorOf = (change: Change): string => (isWorse(change) && !hasNoBefore(change) ? COLOR.danger : COLOR.good);
  return [...losses, ...gains.map((change) => [...describeChange(change, named, hasNoBefore(change)), colorOf(change)] as const)];
}

function weaponWords(id: WeaponId, { award, build }: Preview): Pick<CardFace, 'title' | 'text'> {
  const level = levelOf(build, id);
  if (award?.outcome === 'merged')
    return { title: levelHeadline(id, level), text: [t('card.merged'), ...perkGainedAt(id, level)] };
  return {
    title: nameOf(id),
    text:
      award?.outcome === 'converted'
        ? [t('card.converted', { parts: award.parts })]
        : [t(`${id}.text`), describeRole(id), t('card.added', { slot: build.slot + 1 })],
  };
}

function upgradeWeaponFace(
  mech: BuildView,
  slots: readonly number[],
  result: Preview,
): Pick<CardFace, 'title' | 'text' | 'figures'> & Partial<Pick<CardFace, 'brief' | 'notes'>> {
  if (slots.length === 0)
    return { title: t('card.allCapped'), text: [t('card.paysParts', { parts: ALL_CAPPED_PARTS })], figures: figuresOf(result) };
  const raised = slots.map((slot) => at(mech.weapons, slot)).map(({ id, level }) => ({ id, level: level + 1 }));
  if (slots.length > 1)
    return {
      title: t('card.pickWeapon'),
      text: raised.map(({ id, level }) => levelHeadline(id, level)),
      brief: raised.map(showWeapon).join(' · '),
      notes: raised.some(({ level }) => level === LEVEL_MAX) ? [t('card.addsPerk', { level: LEVEL_MAX })] : [],
      figures: [],
    };
  const { id, level } = at(raised, 0);
  return { title: levelHeadline(id, level), text: perkGainedAt(id, level), figures: figuresOf(result) };
}

/** The text gives the total with this stack, and the figures give the step. */
function upgradeWords(
  mech: BuildView,
  id: UpgradeId,
  { warnings, figures }: Pick<CardFace, 'warnings' | 'figures'>,
): Pick<CardFace, 'color' | 'title' | 'text' | 'warnings' | 'figures'> {
  const owned = stacksOf(mech, id);
  const title = owned > 0 ? t('card.stack', { name: nameOf(id), n: owned + 1, of: CATALOG.upgrades[id].maxStacks }) : nameOf(id);
  return {
    color: upgradeColor(id),
    title,
    text: [describeUpgrade(id, owned + 1)],
    warnings: [...describePrice(id), ...warnings],
    figures,
  };
}

export function gainColor(gain: number): string {
  return gain > 0 ? COLOR.good : gain < 0 ? COLOR.danger : COLOR.muted;
}

function chargeRow(from: string, to: string, sector: number): CardFace['figures'][number] {
  const [before, after] = [from, to].map((id) => chargeCost(lookUp(CATALOG.systems, id), sector)) as [number, number];
  return [t('figure.charge'), `${before} → ${after}`, gainColor(before - after)];
}

/** A card's figures start from armor and fuel as they are, and both return while it is shown. */
export function watchingBars({ mech }: RunView): Pick<Page, 'watch' | 'restless'> {
  return { watch: () => [Math.floor(mech.armor), Math.floor(mech.fuel)], restless: true };
}

/** `target` is the weapon slot that the player has picked, if the card asks for one and they have. */
export function faceOf({ mech, pity, sector }: RunView, card: Card, target: number | null): CardFace {
  const targets = target === null ? cardTargets(mech, card) : [target];
  const result = previewCard(mech, card, targets[0] ?? 0);
  const partners = partnersOf(mech, card.id);
  const notes =
    partners.length > 0 ? [t('card.worksWith', { names: partners.slice(0, 2).map(nameOf).join(t('list.comma')) })] : [];
  const undecided = target === null && targets.includes(SCRAP_NEW);
  const [had, has] = [synergiesIn(mech), synergiesIn(result.build)];
  const completes = undecided ? wouldComplete(mech, card.id) : has.filter((id) => !had.includes(id));
  const warnings = undecided ? [] : had.filter((id) => !has.includes(id)).map((id) => t('card.breaks', { name: nameOf(id) }));
  if (completes.length > 0) notes.splice(0, 1, ...completes.map((id) => t('card.completes', { name: nameOf(id) })));
  const category = card.kind === 'upgrade' || card.kind === 'weapon' ? describeKind(card.id) : t(`card.${card.kind}`);
  const face = {
    category,
    icon: pictureOf(card.id),
    finePrint: finePrintOf(card.id),
    warnings,
    notes,
    completes,
    figures: figuresOf(result),
  };
  if (card.kind === 'upgradeWeapon')
    return {
      ...face,
      color: COLOR.accent,
      ...upgradeWeaponFace(mech, cardTargets(mech, card).length > 0 ? targets : [], result),
    };
  const { id } = card;
  if (isUpgradeId(id)) return { ...face, ...upgradeWords(mech, id, face) };
  if (isSystemId(id))
    return {
      ...face,
      color: SYSTEM_COLOR,
      title: nameOf(id),
      text: [describeEffect(id), t('card.replaces', { name: nameOf(mech.system) })],
      figures: [...face.figures, chargeRow(mech.system, id, sector)],
    };
  if (isResource(id)) {
    const n = card.kind === 'overclock' ? RESOURCE_GAIN.overclock : RESOURCE_GAIN.basic;
    return { ...face, color: RESOURCE_COLORS[id], title: nameOf(id), text: [t(`${id}.text`, { n })] };
  }
  if (!isWeaponId(id)) throw new RangeError(`No card is defined as "${id}"`);
  if (card.kind === 'newRare')
    notes.unshift(t(pity >= PITY_BOSSES ? 'card.pityDue' : 'card.pity', { n: Math.min(pity, PITY_BOSSES), of: PITY_BOSSES }));
  const color = weaponColor(id);
  if (undecided) {
    const figures = figuresOf({
      ...result,
      changes: result.changes.filter((change) => change.of === 'weapon' && change.id === id),
    });
    return { ...face, color, title: nameOf(id), text: [t(`${id}.text`), describeRole(id), t('card.slotsFull')], figures };
  }
  return { ...face, color, ...weaponWords(id, result) };
}
