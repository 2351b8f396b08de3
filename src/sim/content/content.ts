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
import { THREATS } from './threats';
import { EFFECTS } from './upgrades/effects';
import { TACTICS } from './upgrades/tactics';
import { TALENTS } from './upgrades/talents';
import { TUNING } from './upgrades/tuning';
import { WEAPONS } from './weapons/weapons';

/** The order of a table is part of the rules: offers and encounters draw from it. */
export const CONTENT = {
  frames: FRAMES,
  weapons: WEAPONS,
  upgrades: { ...TUNING, ...EFFECTS, ...TACTICS, ...TALENTS },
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
