/** How the shader treats a surface. The order matters there: everything from `shadow` on is floor. */
export const FINISH = {
  painted: 0,
  bare: 1,
  matte: 2,
  vent: 3,
  hazard: 4,
  marked: 5,
  lamp: 6,
  sea: 7,
  space: 8,
  shadow: 9,
  floor: 10,
} as const;

export interface Paint {
  readonly color: number;
  readonly finish: number;
}

const finish =
  (name: keyof typeof FINISH) =>
  (color: number): Paint => ({ color, finish: FINISH[name] });

/** Armor. Its edges wear through to the metal, and a large face gets a seam and bolts. */
export const painted = finish('painted');
export const bare = finish('bare');
export const matte = finish('matte');
/** Slats over a dark recess. */
const vent = finish('vent');
/** Diagonal stripes on black. */
const hazard = finish('hazard');
/** Armor with a double stripe across it: blue on pale paint, black on any other. */
export const marked = finish('marked');
export const lamp = finish('lamp');

// What every machine is made of.
export const BLACK = matte(0x16181c);
export const IRON = bare(0x33373f);
export const GUNMETAL = bare(0x565d68);
export const STEEL = bare(0xa4adb8);
export const VENT = vent(0x4a505a);
export const STRIPES = hazard(0xe0a81e);
export const FURNACE = lamp(0xf05c0e);
/** A jet's colours, from its throat to its end. */
export const EXHAUST = [0xf09a30, 0xd0440e, 0x941c08].map(lamp);

// The hostile family. No floor, prop or part of the mech is painted in these.
export const OXIDE = painted(0xb2341f);
export const CRIMSON = painted(0x741a1c);
export const OXIDE_MARKED = marked(0xb2341f);
export const BONE = painted(0xb5a284);
export const HOSTILE_EYE = lamp(0xff2a12);
/** What the family's reds turn to, for a player who sees them as the colour of a crate. 0 leaves them. */
export const ENEMY_COLORS = { red: 0, yellow: 0xffdc00, blue: 0x1048ff } as const;

export const FRIENDLY_LAMP = lamp(0x35c8ff);
