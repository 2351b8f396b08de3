import { type BlastLook, blastLookOf } from '../../assets/looks/blasts';
import { CATALOG, isWeaponId } from '../sim/catalog';
import { dispatch, type EventHandlers, type GameEvent } from '../sim/core/events';
import { at, lookUp } from '../sim/core/math/lists';
import { clamp, seconds } from '../sim/core/math/scalar';
import type { Vec } from '../sim/core/math/vector';
import { placeIndexOf } from '../sim/core/sector';
import { isHullLow, type TelegraphLabel, type View } from '../sim/view';
import type { Mood } from './band';
import type { SoundName } from './sounds';
import type { ThemeId } from './themes';

type Play = (name: SoundName) => void;

const TELEGRAPH_SOUNDS: Record<TelegraphLabel, SoundName> = {
  'LOCK-ON': 'lockOn',
  CHARGE: 'charge',
  DEPLOY: 'deploy',
  BUMP: 'bump',
  AIM: 'aim',
  LUNGE: 'lunge',
  FUSE: 'fuse',
  SHELL: 'shell',
  SHOCKWAVE: 'fuse',
  MEND: 'mend',
  RING: 'barrage',
  SALVO: 'aim',
  SPIRAL: 'barrage',
  BEAM: 'beam',
  OVERLOAD: 'overload',
  BURROW: 'bump',
  BUILD: 'deploy',
  SLASH: 'lunge',
  HAZARD: 'klaxon',
};

const HAZARD_SOUNDS: Readonly<Record<string, SoundName>> = {
  surge: 'surge',
  lightning: 'lightning',
  press: 'hammer',
  laserGate: 'laserGate',
  airlock: 'airlock',
};

const BLAST_SOUNDS: Partial<Record<BlastLook, SoundName>> = { slash: 'mirrorBlade', quake: 'slam', melt: 'surge' };

const CUES: EventHandlers<Play> = {
  fired: ({ weapon }, play) => isWeaponId(weapon) && play(weapon),
  telegraph: ({ label }, play) => play(TELEGRAPH_SOUNDS[label]),
  playerHit(hit, play) {
    if (hit.armorBefore > 0) play(hit.armor === 0 ? 'armorBreak' : 'armorHit');
    if (hit.hull < hit.hullBefore) play('hullHit');
  },
  enemyKilled: ({ boss }, play) => play(boss ? 'finale' : 'kill'),
  pickedUp: ({ kind }, play) => play(kind),
  runEnded: ({ outcome }, play) => outcome === 'died' && play('finale'),
  unitHit: ({ direct }, play) => play(direct ? 'directHit' : 'hit'),
  staggered: (_, play) => play('stagger'),
  closeCall: (_, play) => play('closeCall'),
  landed: (_, play) => play('slam'),
  planted: (_, play) => play('planted'),
  systemReady: ({ mech }, play) => mech || play('systemReady'),
  systemRefused: ({ mech }, play) => mech || play('sputter'),
  systemUsed: (_, play) => play('systemUsed'),
  synergyFormed: ({ mech }, play) => mech || play('synergy'),
  fatalHitSurvived: (_, play) => play('systemUsed'),
  hitBlocked: (_, play) => play('blocked'),
  enemyFired: (_, play) => play('enemyShot'),
  partDestroyed: (_, play) => play('kill'),
  blast: (blast, play) => play(BLAST_SOUNDS[blastLookOf(blast)] ?? 'blast'),
  propBroken: (_, play) => play('crate'),
  slammed: (_, play) => play('slam'),
  spawnMarked: (_, play) => play('spawn'),
  fuelEmpty: ({ mech }, play) => mech || play('fuelEmpty'),
  dashRefused: ({ mech }, play) => mech || play('sputter'),
  weaponSelected: (_, play) => play('swap'),
  roomEntered: ({ room }, play) => play(room === 1 ? 'radio' : 'door'),
  bossSpawned: (_, play) => play('bossArrives'),
  bossPhase: (_, play) => play('bossArrives'),
  roomCleared: (_, play) => play('cleared'),
  cardTaken: (_, play) => play('reward'),
  purchased: (_, play) => play('parts'),
  attack: ({ source }, play) => HAZARD_SOUNDS[source] && play(HAZARD_SOUNDS[source]),
  fell: (_, play) => play('fell'),
  shutDown: (_, play) => play('planted'),
  zoneHeld: (_, play) => play('systemReady'),
  escaped: (_, play) => play('fuelEmpty'),
  rivalSpawned: (_, play) => play('radio'),
  extraWaveCalled: (_, play) => play('klaxon'),
  bonusPaid: (_, play) => play('parts'),
  contractWon: (_, play) => play('victory'),
};

const STEP_TICKS = { biped: 17, reverseJoint: 12, tank: 11, tetrapod: 20 } as const;
const LOW_HULL_BEEP_TICKS = seconds(2);

/** A sound at the room's edge is still heard a little in the other ear. */
const WIDEST_PAN = 0.8;
/** How many enemies bring in the tune, and the last layer. */
const CROWD = { tune: 4, peril: 9 } as const;

/** Plays what one tick sounds like, each sound from where it is on the screen. `right` is the floor direction that points right there. */
export function playCues(view: View, right: Readonly<Vec>, playAt: (name: SoundName, pan: number) => void): void {
  const { player, run, room } = view;
  const halfSpan = (Math.abs(right.x) * room.width + Math.abs(right.z) * room.depth) / 2;
  let place: Readonly<Vec> = player;
  const play: Play = (name) => playAt(name, clamp((place.x * right.x + place.z * right.z) / halfSpan, -1, 1) * WIDEST_PAN);
  for (let i = 0; i < view.events.length; i++) {
    const event = view.events[i] as GameEvent;
    place = 'x' in event ? event : event.mech === undefined ? player : (view.rival ?? player);
    dispatch(CUES, event, play);
  }
  for (const mech of view.mechs) {
    const { legs } = lookUp(CATALOG.frames, mech.build.frame);
    place = mech;
    if (mech.dashTick === run.tick) play(`${legs}Dash`);
    else if (mech.moving && mech.dashTicks === 0 && run.tick % STEP_TICKS[legs] === 0) play(`${legs}Step`);
  }
  if (view.phase === 'combat' && isHullLow(player.build, player.loadout.stats) && view.roomTick % LOW_HULL_BEEP_TICKS === 0)
    playAt('lowHull', 0);
}

/** The theme of the boss or the place, with more layers the worse the fight. `quiet` is for a fight that nobody is playing. */
export function moodOf({ run, boss, rival, phase, hostiles, player }: View, quiet: boolean): Mood {
  const fighting = phase === 'combat';
  const theme = (fighting && boss ? boss.machine : at(CATALOG.places, placeIndexOf(run.sector)).id) as ThemeId;
  if (quiet || !fighting) return { theme, intensity: 0 };
  const isDire = isHullLow(player.build, player.loadout.stats) || (boss ? boss.phase === 2 : hostiles.length >= CROWD.peril);
  const isFull = boss ? boss.phase > 0 || boss.state !== 'arriving' : rival !== null || hostiles.length >= CROWD.tune;
  return { theme, intensity: isDire ? 3 : isFull ? 2 : 1 };
}
