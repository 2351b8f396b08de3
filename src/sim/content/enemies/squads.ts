import type { ENEMIES } from './enemies';

/** Roles that work together. Every enemy also comes in a squad of its own kind. */
export const SQUADS: readonly (readonly (keyof typeof ENEMIES)[])[] = [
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
];
