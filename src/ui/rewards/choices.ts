import {
  cardTargets,
  isForSale,
  isWeaponId,
  partsForScrapping,
  previewService,
  SCRAP_NEW,
  SERVICE_COST,
  type Service,
} from '../../sim/catalog';
import { type BuildView, type Card, LEVEL_MAX } from '../../sim/view';
import { levelHeadline, perkGainedAt, showWeapon } from '../describe';
import { nameOf, t } from '../i18n';
import { pictureOf, ROOM_ICONS } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { COLOR, weaponColor } from '../theme';
import { type Block, entry, textBlock } from '../toolkit/blocks';
import { figuresOf } from './cardFace';

type OwnedWeapon = BuildView['weapons'][number];

export const SLOT_KEYS = ['slot1', 'slot2', 'slot3', 'slot4'] as const;

export function isScrapping(build: BuildView, card: Card): boolean {
  return cardTargets(build, card).includes(SCRAP_NEW);
}

function weaponEntry(
  name: string,
  weapon: OwnedWeapon,
  title: string,
  lines: readonly string[],
  onPress: (() => void) | undefined,
): Block {
  const color = onPress ? weaponColor(weapon.id) : COLOR.faint;
  const body = lines.map((line, i) =>
    textBlock(`${name}-text-${i + 1}`, line, { size: 13, color: onPress ? COLOR.good : COLOR.muted }),
  );
  return entry({ name, icon: pictureOf(weapon.id), color, title, body, onPress });
}

export function levelUpLines({ id, level }: OwnedWeapon): string[] {
  if (level === LEVEL_MAX) return [t('picker.capped')];
  return [levelHeadline(id, level + 1), ...perkGainedAt(id, level + 1)];
}

/** Asks which weapon to upgrade, or which to scrap. */
export function pickerPage(
  context: Context,
  mech: BuildView,
  card: Card,
  pick: (slot: number) => void,
  cancel: () => void,
): Page {
  const targets = cardTargets(mech, card);
  const weapons = isWeaponId(card.id) ? [...mech.weapons, { id: card.id, level: 1 }] : mech.weapons;
  const presses = weapons.map((_, slot) => (targets.includes(slot) ? (): void => pick(slot) : undefined));
  return panel(context, {
    name: 'picker',
    title: t(card.kind === 'upgradeWeapon' ? 'picker.upgrade' : 'picker.scrap'),
    minColumnWidth: 215,
    blocks: weapons.map((weapon, slot) => {
      const title = slot === SCRAP_NEW ? t('picker.new', { name: nameOf(weapon.id) }) : `${slot + 1} · ${showWeapon(weapon)}`;
      const lines =
        card.kind === 'upgradeWeapon' ? levelUpLines(weapon) : [t('picker.yields', { parts: partsForScrapping(weapon) })];
      return weaponEntry(`pick-${slot + 1}`, weapon, title, lines, presses[slot]);
    }),
    footer: [{ name: 'cancel', text: t('menu.back'), onPress: cancel }],
    focus: `pick-${(targets[0] ?? 0) + 1}`,
    keys: { back: cancel, ...Object.fromEntries(SLOT_KEYS.map((key, slot) => [key, presses[slot]])) },
  });
}

export function workshopPage(
  context: Context,
  mech: BuildView,
  purchase: (service: Service, slot: number) => void,
  leave: () => void,
): Page {
  const press = (service: Service, slot: number): (() => void) | undefined =>
    isForSale(mech, service, slot) ? () => purchase(service, slot) : undefined;
  const repair = previewService(mech, 'repair', 0);
  const hull = repair && figuresOf(repair)[0];
  const repairText = hull ? `${hull[0]} ${hull[1]}` : t('workshop.sound');
  const onRepair = press('repair', 0);
  return panel(context, {
    name: 'workshop',
    spends: true,
    watch: () => [mech.parts],
    title: t('workshop.title', { parts: mech.parts }),
    color: COLOR.gold,
    minColumnWidth: 215,
    blocks: [
      entry({
        name: 'repair',
        icon: ROOM_ICONS.workshop,
        color: onRepair ? COLOR.text : COLOR.faint,
        title: t('workshop.repair', { cost: SERVICE_COST.repair }),
        body: [textBlock('repair-text', repairText, { size: 13, color: onRepair ? COLOR.good : COLOR.muted })],
        onPress: onRepair,
      }),
      ...mech.weapons.map((weapon, slot) =>
        weaponEntry(
          `forge-${slot + 1}`,
          weapon,
          t('workshop.forge', { name: nameOf(weapon.id), cost: SERVICE_COST.forge }),
          levelUpLines(weapon),
          press('forge', slot),
        ),
      ),
    ],
    footer: [{ name: 'leave', text: t('workshop.leave'), onPress: leave }],
    focus: 'leave',
    keys: { back: leave, fold: leave },
  });
}
