import type { Content } from '../core/world';
import { CARRIER } from './bosses/carrier';
import { CHASER } from './bosses/chaser';
import { TURRET } from './bosses/turret';
import { ELITES } from './enemies/elites';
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
  bosses: { TURRET, CHASER, CARRIER },
  elites: ELITES,
  squads: SQUADS,
  props: PROPS,
  tiles: TILES,
  layouts: LAYOUTS,
  threats: THREATS,
} satisfies Content;
