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
import { BOSS_TRAITS, ELITES } from './enemies/elites';
import { ENEMIES } from './enemies/enemies';
import { SQUADS } from './enemies/squads';
import { FRAMES } from './frames';
import { LAYOUTS, PROPS, TILES } from './rooms';
import { STATUSES } from './statuses';
import { ELEMENTAL } from './synergies/elemental';
import { GUNNERY } from './synergies/gunnery';
import { TACTICAL } from './synergies/tactical';
import { SYSTEMS } from './systems';
import { THREATS } from './threats';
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
  frames: FRAMES,
  weapons: WEAPONS,
  upgrades: { ...FIRE, ...SHOCK, ...IMPACT, ...DRONES, ...DASH, ...SHOT, ...ARMOR, ...SALVAGE },
  synergies: { ...ELEMENTAL, ...GUNNERY, ...TACTICAL },
  systems: SYSTEMS,
  statuses: STATUSES,
  enemies: ENEMIES,
  bosses: { TURRET, CHASER, CARRIER, kiln, lamprey, midwife, panopticon, cutlass, legion },
  elites: ELITES,
  bossTraits: BOSS_TRAITS,
  squads: SQUADS,
  props: PROPS,
  tiles: TILES,
  layouts: LAYOUTS,
  threats: THREATS,
} satisfies Content;
