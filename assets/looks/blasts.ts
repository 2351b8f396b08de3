export type BlastLook = 'fire' | 'slash' | 'quake' | 'melt' | 'warp' | 'steam' | 'gravity' | 'needles' | 'field';

/** The blasts that are not fire, by the name of an enemy's attack or the id of a piece of gear. */
export const BLAST_LOOKS: Readonly<Record<string, BlastLook>> = {
  slash: 'slash',
  shockwave: 'quake',
  fissure: 'quake',
  burrow: 'quake',
  collapse: 'quake',
  pour: 'melt',
  blink: 'warp',
  scatter: 'warp',
  steamBurst: 'steam',
  gravityMortar: 'gravity',
  needler: 'needles',
  // These go off round the mech, which would seem to blow up in a fireball.
  novaDash: 'field',
  reactive: 'field',
  retribution: 'field',
};

export function blastLookOf({ source, attack = source }: { readonly source: string; readonly attack?: string }): BlastLook {
  return BLAST_LOOKS[attack] ?? BLAST_LOOKS[source] ?? 'fire';
}
