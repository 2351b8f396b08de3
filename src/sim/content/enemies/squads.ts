import type { ARRAY_ENEMIES } from './array';
import type { DOCK_ENEMIES } from './dock';
import type { ENEMIES } from './enemies';
import type { FOUNDRY_ENEMIES } from './foundry';

type Recruit = keyof (typeof ENEMIES & typeof DOCK_ENEMIES & typeof FOUNDRY_ENEMIES & typeof ARRAY_ENEMIES);

/** Roles that work together. Every enemy also comes in a squad of its own kind. */
export const SQUADS: readonly (readonly Recruit[])[] = [
  ['rusher', 'rusher', 'gunner'],
  ['rusher', 'rusher', 'sniper'],
  ['shield', 'sniper'],
  ['shield', 'gunner', 'gunner'],
  ['shield', 'mortar'],
  ['rusher', 'rusher', 'mortar'],
  ['bomber', 'bomber', 'gunner'],
  ['splitter', 'sniper'],
  ['splitter', 'mender'],
  ['shield', 'gunner', 'mender'],
  // A hook drags the mech onto mines or into a spray, and bombs flush it out of cover.
  ['trawler', 'winch'],
  ['hermit', 'winch'],
  ['rusher', 'rusher', 'winch'],
  ['hermit', 'skimmer'],
  ['gunner', 'gunner', 'skimmer'],
  // Pools leave less floor to step aside on, and a plough covers the flame's approach.
  ['bull', 'ladle'],
  ['bull', 'stoker'],
  ['stoker', 'stoker', 'ladle'],
  ['tamper', 'gunner', 'gunner'],
  ['tamper', 'sniper'],
  // A warden keeps a beam alive, a mirror stands before the warden, and a wraith drives the mech from its cover.
  ['prism', 'prism', 'warden'],
  ['mirror', 'gunner', 'warden'],
  ['rusher', 'rusher', 'warden'],
  ['wraith', 'prism'],
  ['mirror', 'sniper', 'wraith'],
];
