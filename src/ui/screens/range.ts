import { CATALOG, checkGifts, isSystemId, isUpgradeId, isWeaponId } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { SLOTS } from '../../sim/view';
import { describeEffect, describeRole, describeUpgrade, showWeapon } from '../describe';
import { nameOf, t } from '../i18n';
import { pictureOf } from '../icons';
import type { Screen } from '../page';
import { panel } from '../panel';
import { COLOR } from '../theme';
import { type Block, entry } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

const SHELVES = {
  weapons: [...keysOf(CATALOG.weapons), ...keysOf(CATALOG.systems)],
  upgrades: keysOf(CATALOG.upgrades),
} as const;

/** One more of `id`, or none if the mech can hold no more. A core system takes the place of the last. */
function toggled(gear: readonly string[], id: string): string[] {
  const rest = gear.filter((other) => other === id || !(isSystemId(id) && isSystemId(other)));
  const more = checkGifts([...rest, id]);
  return Array.isArray(more) ? more : gear.filter((other) => other !== id);
}

function describeGear(id: string, count: number): string {
  if (isUpgradeId(id)) return describeUpgrade(id, Math.max(1, count));
  return isSystemId(id) ? describeEffect(id) : describeRole(id);
}

/** Puts a build together from what the player has met. `build.gear` lists an id once for each level or stack. */
export function rangeScreen(met: readonly string[], build: { gear: string[] }, actions: { fire(): void; back(): void }): Screen {
  let shelf: keyof typeof SHELVES = 'weapons';
  const item = (id: string): Block => {
    const count = build.gear.filter((other) => other === id).length;
    const hasNoSlot = isWeaponId(id) && count === 0 && new Set(build.gear.filter(isWeaponId)).size === SLOTS;
    return entry({
      name: `gear-${id}`,
      icon: pictureOf(id),
      color: count > 0 ? COLOR.gold : COLOR.muted,
      title: count === 0 ? nameOf(id) : isWeaponId(id) ? showWeapon({ id, level: count }) : `${nameOf(id)} ×${count}`,
      body: [detail(`gear-${id}-text`, hasNoSlot ? t('range.noSlot', { n: SLOTS }) : describeGear(id, count))],
      onPress() {
        build.gear = toggled(build.gear, id);
      },
    });
  };
  return (context) =>
    panel(context, {
      name: 'range',
      title: t('objective.range'),
      steady: true,
      tabs: keysOf(SHELVES).map((name) => ({
        name: `tab-${name}`,
        text: t(`codex.${name}`),
        tone: name === shelf ? 'selected' : undefined,
        onPress() {
          shelf = name;
          context.turnTo(0);
        },
      })),
      blocks: [detail('range-hint', t('range.hint')), ...SHELVES[shelf].filter((id) => met.includes(id)).map(item)],
      footer: [
        backButton(actions.back),
        { name: 'clear', text: t('range.clear'), onPress: build.gear.length > 0 ? () => build.gear.splice(0) : undefined },
        { name: 'fire', text: t('range.fire'), tone: 'primary', onPress: actions.fire },
      ],
      focus: 'fire',
      keys: { back: actions.back },
    });
}
