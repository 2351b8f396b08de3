import { at } from '../../sim/math/lists';
import type { Mech } from '../../sim/mech/mech';
import { ALL_CAPPED_PARTS, applyCard, type Card, cardTargets, RESOURCE_GAIN } from '../../sim/rewards/cards';
import { PITY_BOSSES } from '../../sim/rewards/offers';
import { type Change, type Preview, preview } from '../../sim/rewards/preview';
import { isUpgradeId, isWeaponId, synergiesOf } from '../../sim/rewards/synergy';
import type { RunState } from '../../sim/run/state';
import { WEAPONS, type WeaponId } from '../../sim/weapons/catalog';
import { LEVEL_MAX, ownedWeapon, SCRAP_NEW } from '../../sim/weapons/inventory';
import { describeChange, describePerk, describeUpgrade, levelHeadline, showWeapon } from '../describe';
import { nameOf, t } from '../i18n';
import { GEAR_ICONS } from '../icons';
import { COLOR, RARITY_COLOR } from '../theme';

/** Everything that a card says, before it is laid out. */
export interface CardFace {
  readonly category: string;
  readonly title: string;
  readonly icon: string;
  readonly color: string;
  readonly text: readonly string[];
  readonly notes: readonly string[];
  readonly figures: readonly (readonly [name: string, figure: string, color?: string])[];
}

const RESOURCE_COLORS = { hull: '#ff6b72', armor: '#5aa9ff', fuel: COLOR.gold } as const;

const goesWithoutSaying = ({ key, before, after }: Change): boolean => key === 'count' && before === 0 && after === 1;

/** The changes as rows. A scrapped weapon gets one row, in red, at the top. */
export function figuresOf({ changes, mech }: Preview): CardFace['figures'] {
  const losses = changes
    .filter(({ key, after }) => key === 'level' && after === 0)
    .map(({ of, before }) => [showWeapon({ id: of, level: before }), t('card.scrapped'), COLOR.danger] as const);
  const named = new Set(changes.map((change) => change.of)).size > 1;
  const isNew = (id: string): boolean =>
    changes.some((change) => change.of === id && change.key === 'level' && change.before === 0);
  const gains = changes.filter(
    (change) => (!isWeaponId(change.of) || ownedWeapon(mech, change.of)) && !goesWithoutSaying(change),
  );
  return [...losses, ...gains.map((change) => describeChange(change, named, isNew(change.of)))];
}

function weaponWords(id: WeaponId, { award, mech }: Preview): Pick<CardFace, 'title' | 'text'> {
  const level = ownedWeapon(mech, id)?.level ?? 1;
  if (award?.outcome === 'merged')
    return { title: levelHeadline(id, level), text: [t('card.merged'), ...(level === LEVEL_MAX ? [describePerk(id)] : [])] };
  return {
    title: nameOf(id),
    text: award?.outcome === 'converted' ? [t('card.converted', { parts: award.parts })] : [t('card.added'), t(`${id}.text`)],
  };
}

function upgradeWeaponFace(mech: Mech, slots: readonly number[], result: Preview): Pick<CardFace, 'title' | 'text' | 'figures'> {
  if (slots.length === 0)
    return { title: t('card.allCapped'), text: [t('card.paysParts', { parts: ALL_CAPPED_PARTS })], figures: figuresOf(result) };
  const weapons = slots.map((slot) => at(mech.weapons, slot));
  if (slots.length > 1)
    return { title: t('card.pickWeapon'), text: weapons.map(({ id, level }) => levelHeadline(id, level + 1)), figures: [] };
  const { id, level } = at(weapons, 0);
  return {
    title: levelHeadline(id, level + 1),
    text: level + 1 === LEVEL_MAX ? [describePerk(id)] : [],
    figures: figuresOf(result),
  };
}

/** `target` is the weapon slot that the player has picked, if the card asks for one and they have. */
export function faceOf({ mech, pity }: RunState, card: Card, target: number | null): CardFace {
  const targets = target === null ? cardTargets(mech, card) : [target];
  const result = preview(mech, (copy) => applyCard(copy, card, targets[0] ?? 0));
  const partners = isWeaponId(card.id) || isUpgradeId(card.id) ? synergiesOf(mech, card.id) : [];
  const notes =
    partners.length > 0 ? [t('card.worksWith', { names: partners.slice(0, 2).map(nameOf).join(t('list.comma')) })] : [];
  const face = { category: t(`card.${card.kind}`), icon: GEAR_ICONS[card.id], notes, figures: figuresOf(result) };
  if (card.kind === 'upgradeWeapon')
    return {
      ...face,
      color: COLOR.accent,
      ...upgradeWeaponFace(mech, cardTargets(mech, card).length > 0 ? targets : [], result),
    };
  const { id } = card;
  if (isUpgradeId(id))
    return {
      ...face,
      color: card.kind === 'overclock' ? COLOR.violet : COLOR.accent,
      title: nameOf(id),
      text: [describeUpgrade(id)],
    };
  if (!isWeaponId(id)) {
    const n = card.kind === 'overclock' ? RESOURCE_GAIN.overclock : RESOURCE_GAIN.basic;
    return { ...face, color: RESOURCE_COLORS[id], title: nameOf(id), text: [t(`${id}.text`, { n })] };
  }
  if (card.kind === 'newRare')
    notes.unshift(t(pity >= PITY_BOSSES ? 'card.pityDue' : 'card.pity', { n: Math.min(pity, PITY_BOSSES), of: PITY_BOSSES }));
  const color = RARITY_COLOR[WEAPONS[id].rarity];
  if (target === null && targets.includes(SCRAP_NEW)) {
    const figures = figuresOf({ ...result, changes: result.changes.filter((change) => change.of === id) });
    return { ...face, color, title: nameOf(id), text: [t('card.slotsFull'), t(`${id}.text`)], figures };
  }
  return { ...face, color, ...weaponWords(id, result) };
}
