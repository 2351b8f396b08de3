import { CATALOG, type EnemyEntry, weaponStats } from '../sim/catalog';
import { keysOf } from '../sim/core/math/lists';
import { TICKS_PER_SECOND } from '../sim/core/math/scalar';
import type { AttackFigures } from '../sim/view';
import { describeEffect, describeElite, describePrice, describeUpgrade } from '../ui/describe';
import { callsignOf, nameOf, textFor } from '../ui/i18n';

function words(id: string, text = textFor(`${id}.text`, '')): object {
  return { id, name: nameOf(id), ...(text && { text }) };
}

function machine(id: string, { phases, ...figures }: EnemyEntry): object {
  const attackOf = ({ name, label, mark, reach, damage, windup, cooldown, answer, opens }: AttackFigures): object => ({
    name,
    label,
    mark: mark.shape,
    reach,
    damage,
    answer,
    opens,
    warningSeconds: windup / TICKS_PER_SECOND,
    cooldownSeconds: cooldown / TICKS_PER_SECOND,
  });
  return {
    ...words(id),
    ...figures,
    phases: phases.map(({ untilHp, attacks }) => ({ untilHp, attacks: attacks.map(attackOf) })),
  };
}

/** Every kind of content, with its figures and its English words. JSON leaves out a definition's functions. */
export function printCatalog(): void {
  const { weapons, upgrades, synergies, systems, enemies, bosses, frames, elites, layouts } = CATALOG;
  const catalog = {
    weapons: Object.entries(weapons).map(([id, weapon]) => {
      const { rarity, role, trait, perk, tags } = weapon;
      return { ...words(id), rarity, role, ...weaponStats(weapon, 1), trait, perk, tags };
    }),
    upgrades: Object.entries(upgrades).map(
      ([id, { tier, family, rarity, perStack, unit, maxStacks, figures = {}, gives, likes, needs }]) => ({
        ...words(id, [describeUpgrade(id), ...describePrice(id)].join(' ')),
        ...{ tier, family, rarity, perStack, unit, maxStacks, figures, gives, likes, needs },
      }),
    ),
    synergies: Object.entries(synergies).map(([id, { needs, figures = {} }]) => ({
      ...words(id, describeEffect(id)),
      needs,
      figures,
    })),
    systems: Object.entries(systems).map(([id, { cost, figures = {} }]) => ({ ...words(id, describeEffect(id)), cost, figures })),
    enemies: Object.entries(enemies).map(([id, enemy]) => machine(id, enemy)),
    bosses: Object.entries(bosses).map(([id, boss]) => ({
      ...machine(id, boss),
      name: nameOf(boss.bossType ?? id),
      callsign: callsignOf(id),
    })),
    frames: Object.entries(frames).map(([id, { handling, ...frame }]) => ({ ...words(id), ...frame, ...handling })),
    elites: keysOf(elites).map((id) => ({ ...words(id, describeElite(id)), ...elites[id] })),
    rooms: Object.entries(layouts).flatMap(([use, rooms]) =>
      rooms.map(({ id, columns, rows, cells }) => ({ id, use, width: columns, height: rows, cells })),
    ),
  };
  console.log(JSON.stringify(catalog, null, 2));
}
