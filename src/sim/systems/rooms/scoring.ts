import { dispatch, type EventHandlers, type EventOf, type GameEvent } from '../../core/events';
import { lookUp } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { type Grade, gradeOf, meritOf, scoreOf } from '../../core/score';
import { CONTRACT_SECTORS, depthOf } from '../../core/sector';
import type { World } from '../../core/world';

/** What licences ask for. Each is a count within one run, or for a `best` the most at once. */
export type Deed =
  | 'staggers'
  | 'bossStaggers'
  | 'closeCalls'
  | 'systemsUsed'
  | 'partsBroken'
  | 'hazardKills'
  | 'pitKills'
  | 'slamKills'
  | 'barrelKills'
  | 'bestMultiKill'
  | 'unhitRooms'
  | 'streak'
  | 'bestStreak'
  | 'fastRooms'
  | 'topGrades'
  | 'caches'
  | 'extraWaves'
  | 'wagers'
  | 'rivals'
  | 'unhitRivals'
  | 'unhitBosses'
  | 'fastBosses'
  | 'convoys'
  | 'lastStands';

const BONUS_PARTS = { fast: 5, unhit: 5 } as const;
/** A room won with this share of hull or less is a last stand. */
const LAST_STAND_SHARE = 0.15;
const KILL_DEEDS: Readonly<Record<string, Deed>> = { pit: 'pitKills', slam: 'slamKills', barrel: 'barrelKills' };

export function addDeed({ run: { deeds } }: World, deed: Deed, done = true): void {
  if (done) deeds[deed] = (deeds[deed] ?? 0) + 1;
}

function raiseDeed({ run: { deeds } }: World, deed: Deed, count: number): void {
  if (count > (deeds[deed] ?? 0)) deeds[deed] = count;
}

const COUNTERS: EventHandlers<World> = {
  playerHit({ amount }, { showing }) {
    showing.damage += amount;
  },
  staggered({ boss }, world) {
    world.showing.staggers++;
    addDeed(world, 'staggers');
    addDeed(world, 'bossStaggers', boss);
  },
  closeCall: (_, world) => addDeed(world, 'closeCalls'),
  systemUsed: (_, world) => addDeed(world, 'systemsUsed'),
  partDestroyed: (_, world) => addDeed(world, 'partsBroken', (world.boss?.hp ?? 0) > 0),
  propBroken: ({ kind }, world) => addDeed(world, 'caches', kind === 'cache'),
  enemyKilled({ source }, world) {
    const deed = source in world.content.patches ? 'hazardKills' : KILL_DEEDS[source];
    if (deed) addDeed(world, deed);
  },
};

/** Counts what the pilot did and took on this tick. */
export function countDeeds(world: World): void {
  let kills = 0;
  for (let i = 0; i < world.events.length; i++) {
    const event = world.events[i] as GameEvent;
    if (event.mech !== undefined) continue;
    if (event.type === 'enemyKilled') kills++;
    dispatch(COUNTERS, event, world);
  }
  if (!world.boss) raiseDeed(world, 'bestMultiKill', kills);
}

export function payBonus(world: World, kind: EventOf<'bonusPaid'>['kind'], parts: number): void {
  world.run.mech.parts += parts;
  const bonus = { tick: world.run.tick, type: 'bonusPaid', kind, parts } as const;
  world.events.push(bonus);
  world.bonuses.push(bonus);
}

/** Scores the room that has just been won, and pays its bonuses. */
export function scoreRoom(world: World): { score: number; grade: Grade } {
  const { run, showing, player, objective } = world;
  const { scored, deeds } = run;
  const boss = world.boss !== null;
  const ticks = world.roomTick - world.ticksSinceBeaten + 1;
  const parTicks = seconds(lookUp(world.content.objectives, objective.kind).parSeconds);
  const merit = meritOf({ ...showing, ticks, parTicks, boss });
  const score = scoreOf(merit, boss, run.threat);
  const [fast, unhit, grade] = [ticks <= parTicks, showing.damage === 0, gradeOf(merit)];
  scored.score += score;
  scored.merit += merit;
  scored.count++;
  if (run.sector <= CONTRACT_SECTORS) scored.rooms.push([depthOf(run), ticks, merit]);
  if (fast) payBonus(world, 'fast', BONUS_PARTS.fast);
  if (unhit) payBonus(world, 'unhit', BONUS_PARTS.unhit);

  deeds.streak = unhit ? (deeds.streak ?? 0) + 1 : 0;
  raiseDeed(world, 'bestStreak', deeds.streak);
  addDeed(world, boss ? 'fastBosses' : 'fastRooms', fast);
  addDeed(world, boss ? 'unhitBosses' : world.rival ? 'unhitRivals' : 'unhitRooms', unhit);
  addDeed(world, 'rivals', world.rival !== null);
  addDeed(world, 'topGrades', grade === 'S');
  addDeed(world, 'wagers', run.kind === 'wager');
  addDeed(world, 'lastStands', player.hp <= player.hpMax * LAST_STAND_SHARE);
  return { score, grade };
}
