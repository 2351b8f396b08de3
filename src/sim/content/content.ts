import { uniformTable } from '../core/math/shapes';
import type { Content } from '../core/world';
import { CARRIER } from './bosses/carrier';
import { CHASER } from './bosses/chaser';
import { cutlass } from './bosses/cutlass';
import { kiln } from './bosses/kiln';
import { lamprey } from './bosses/lamprey';
import { legion } from './bosses/legion';
import { midwife } from './bosses/midwife';
import { panopticon } from './bosses/panopticon';
import { TURRET } from './bosses/turret';
import { ARRAY_ENEMIES } from './enemies/array';
import { DOCK_ENEMIES } from './enemies/dock';
import { BOSS_TRAITS, ELITES } from './enemies/elites';
import { ENEMIES } from './enemies/enemies';
import { FOUNDRY_ENEMIES } from './enemies/foundry';
import { GOALS } from './enemies/goals';
import { SQUADS } from './enemies/squads';
import { FRAMES } from './frames';
import { OBJECTIVES } from './objectives';
import { PATCHES } from './patches';
import { RIVALS } from './rivals';
import { ARENAS, PLACES, PROPS, TILES } from './rooms';
import { STATUSES } from './statuses';
import { ELEMENTAL } from './synergies/elemental';
import { GUNNERY } from './synergies/gunnery';
import { TACTICAL } from './synergies/tactical';
import { SYSTEMS } from './systems';
import { HANDICAPS, THREATS } from './threats';
import { ARMOR } from './upgrades/armor';
import { DASH } from './upgrades/dash';
import { DRONES } from './upgrades/drones';
import { FIRE } from './upgrades/fire';
import { IMPACT } from './upgrades/impact';
import { SALVAGE } from './upgrades/salvage';
import { SHOCK } from './upgrades/shock';
import { SHOT } from './upgrades/shot';
import { WEAPONS } from './weapons/weapons';

/** The order of a table is part of the rules: offers and encounters draw from it. */
export const CONTENT = {
  frames: uniformTable(FRAMES),
  weapons: uniformTable(WEAPONS),
  upgrades: uniformTable({ ...FIRE, ...SHOCK, ...IMPACT, ...DRONES, ...DASH, ...SHOT, ...ARMOR, ...SALVAGE }),
  synergies: uniformTable({ ...ELEMENTAL, ...GUNNERY, ...TACTICAL }),
  systems: uniformTable(SYSTEMS),
  statuses: uniformTable(STATUSES),
  enemies: { ...ENEMIES, ...DOCK_ENEMIES, ...FOUNDRY_ENEMIES, ...ARRAY_ENEMIES, ...GOALS },
  bosses: { TURRET, CHASER, CARRIER, kiln, lamprey, midwife, panopticon, cutlass, legion },
  elites: ELITES,
  bossTraits: BOSS_TRAITS,
  squads: SQUADS,
  props: uniformTable(PROPS),
  tiles: uniformTable(TILES),
  patches: uniformTable(PATCHES),
  objectives: uniformTable(OBJECTIVES),
  rivals: RIVALS,
  places: PLACES,
  arenas: ARENAS,
  handicaps: HANDICAPS,
  threats: THREATS,
} satisfies Content;
