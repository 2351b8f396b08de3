import { CATALOG, CONTRACT_OBJECTIVES, type EnemyEntry, LICENCES, weaponStats } from '../sim/catalog';
import type { Layout } from '../sim/core/layout';
import { keysOf } from '../sim/core/math/lists';
import { TICKS_PER_SECOND } from '../sim/core/math/scalar';
import type { AttackFigures } from '../sim/view';
import { describeEffect, describeElite, describeFeat, describePrice, describeUpgrade } from '../ui/describe';
import { callsignOf, nameOf, t, textFor } from '../ui/i18n';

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
  const { weapons, upgrades, synergies, systems, enemies, bosses, frames, elites, places, arenas, objectives, patches, rivals } =
    CATALOG;
  const room = ({ id, columns, rows, cells }: Layout, use: string, sector: number): object => ({
    id,
    use,
    sector,
    width: columns,
    height: rows,
    cells,
  });
  const sectorOf = (use: string): number => Object.entries(bosses).find(([id]) => id.toLowerCase() === use)?.[1].sector ?? 0;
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
    rooms: [
      ...places.flatMap(({ layouts }, i) => layouts.map((layout) => room(layout, 'combat', i + 1))),
      ...Object.entries(arenas).flatMap(([use, layouts]) =>
        sectorOf(use) ? layouts.map((layout) => room(layout, use, sectorOf(use))) : [],
      ),
    ],
    objectives: CONTRACT_OBJECTIVES.map((id) => ({ id, name: t(`objective.${id}`), parSeconds: objectives[id].parSeconds })),
    hazards: keysOf(patches).map((id) => ({ ...words(id), ...patches[id] })),
    rivals: keysOf(rivals).map((id) => ({ ...words(id), ...rivals[id] })),
    licences: keysOf(LICENCES).map((id) => ({ id, ...LICENCES[id], text: describeFeat(id) })),
  };
  console.log(JSON.stringify(catalog, null, 2));
}
