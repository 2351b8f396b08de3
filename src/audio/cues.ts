import { type BossId, CATALOG, isWeaponId } from '../sim/catalog';
import { dispatch, type EventHandlers } from '../sim/core/events';
import { lookUp } from '../sim/core/math/lists';
import { seconds } from '../sim/core/math/scalar';
import { isHullLow, type TelegraphLabel, type View } from '../sim/view';
import type { Mood } from './moods';
import type { SoundName } from './sounds';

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
};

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
  systemUsed: (_, play) => play('systemUsed'),
  synergyFormed: ({ mech }, play) => mech || play('synergy'),
  hitBlocked: (_, play) => play('blocked'),
  enemyFired: (_, play) => play('enemyShot'),
  partDestroyed: (_, play) => play('kill'),
  blast: (_, play) => play('blast'),
  propBroken: (_, play) => play('crate'),
  slammed: (_, play) => play('slam'),
  spawnMarked: (_, play) => play('spawn'),
  fuelEmpty: (_, play) => play('fuelEmpty'),
  weaponSelected: (_, play) => play('swap'),
  roomEntered: (_, play) => play('door'),
  bossSpawned: (_, play) => play('bossArrives'),
  bossPhase: (_, play) => play('bossArrives'),
  roomCleared: (_, play) => play('cleared'),
  cardTaken: (_, play) => play('reward'),
  purchased: (_, play) => play('parts'),
  contractWon: (_, play) => play('victory'),
};

const STEP_TICKS = { biped: 17, reverseJoint: 12, tank: 11, tetrapod: 20 } as const;
const LOW_HULL_BEEP_TICKS = seconds(2);

/** Plays what one tick sounds like. */
export function playCues(view: View, play: Play): void {
  for (const event of view.events) dispatch(CUES, event, play);
  const { player, run } = view;
  const { legs } = lookUp(CATALOG.frames, player.build.frame);
  if (player.dashTick === run.tick) play(`${legs}Dash`);
  else if (player.moving && player.dashTicks === 0 && run.tick % STEP_TICKS[legs] === 0) play(`${legs}Step`);
  if (
    view.phase === 'combat' &&
    isHullLow(view.player.build, view.player.loadout.stats) &&
    view.roomTick % LOW_HULL_BEEP_TICKS === 0
  )
    play('lowHull');
}

export function moodOf(view: View): Mood {
  if (view.phase !== 'combat') return 'calm';
  return (view.boss?.machine as BossId | undefined) ?? 'combat';
}
