import { BOSS_SCALE, PLATES_LAST } from '../../../assets/looks/bosses/kit';
import { BOSS_MODELS } from '../../../assets/looks/bosses/models';
import { ELITE_LOOKS } from '../../../assets/looks/enemies/elites';
import { ENEMY_MODELS, UNFOLDING_ENEMIES } from '../../../assets/looks/enemies/models';
import { hasStatus } from '../../sim/catalog';
import type { EventOf } from '../../sim/core/events';
import { lookUp } from '../../sim/core/math/lists';
import { FRACTION, TICK_SECONDS } from '../../sim/core/math/scalar';
import { rotate, type Vec } from '../../sim/core/math/vector';
import { ARRIVAL_TICKS, BOSS_ENTRANCE_TICKS, type EnemyView, type Room, type View } from '../../sim/view';
import type { Effects } from '../effects/effects';
import { KINDS } from '../effects/kinds';
import type { Spot } from '../effects/spot';
import { type Frame, idleSeconds, placeOf } from '../frame';
import { Pose, TAIL_SWAY } from '../models/model';
import type { Rig } from '../models/rig';
import { spriteStyle } from '../sprites';
import { BUBBLES, drawBubble } from './bubble';
import { Departures } from './departures';
import { drawContact, drawEliteRing, drawStatusMarks } from './floorMarks';
import { Gait } from './gait';
import type { RigMaker } from './rigs';
import { drawWounds } from './wounds';

/** Models stand a little larger than their bodies, so that what looks like a hit is one and a graze is not. */
const SCALE = { plain: 1.25, elite: 1.5, boss: BOSS_SCALE } as const;
const DROP_METRES = 5;
const PART_BAR_LIFT = 0.7;
const SHED_FORCE = 3;
/** More than any plate lasts, so that a jump into a fight throws none off. */
const UNKNOWN_DAMAGE = Infinity;
/** A boss leaves slowly enough to be seen going, but is back as soon as it can hurt. */
const DIVE_RATE = 3.5;
/** A boss falls for the first part of its entrance and stands for the rest. */
export const BOSS_FALL_TICKS = 36;
export const BOSS_THROES_TICKS = 90;
const HEALTH = spriteStyle('bar', 0xff6a5a, 1);
/** Pale, since it lies over a red machine. */
const PART_HEALTH = spriteStyle('bar', 0xffd9c4, 1);
const IMPACT = spriteStyle('bar', 0xffd23a, 1);
const REELING = spriteStyle('bar', 0xffffff, 1);
const OPEN = spriteStyle('reticle', 0xffb814, 1);
const STUN = spriteStyle('flare', 0xffe680);
const BOSS_LIGHT = 0xff5a30;
const FIRE_LIGHT = 0xff8a30;
const spot: Vec = { x: FRACTION, z: FRACTION };
const top = { x: FRACTION, z: FRACTION, top: FRACTION };
const backward: Vec = { x: FRACTION, z: FRACTION };

const scaleOf = (isBoss?: boolean, elite?: string | null): number => (isBoss ? SCALE.boss : elite ? SCALE.elite : SCALE.plain);

/** A gold ring while it is open, a dome while something shields it, and on each damaged part a bar that its body cannot hide. */
function drawBossSigns(boss: EnemyView, { skeleton }: Rig, pose: Pose, frame: Frame): void {
  const { decals, telegraphs, right } = frame;
  const isOpen = (boss.poise?.openTicks ?? 0) > 0;
  if (isOpen) decals.disc(OPEN, pose, 0.05, boss.shotRadius + 2.2, 1, 0, idleSeconds(frame) * 2);
  const shielding = 1 - boss.damageTaken;
  if (shielding > 0) drawBubble(frame, BUBBLES.shielded, pose, (skeleton.top * pose.scale) / 2, boss.shotRadius + 1.2, shielding);
  for (const part of boss.parts) {
    if (part.hp <= 0 || part.hp === part.hpMax) continue;
    const height = lookUp(skeleton.partTops, part.name) * pose.scale + PART_BAR_LIFT;
    placeOf(spot, part, frame);
    // An empty bar is dark, and frames the other.
    telegraphs.strip(PART_HEALTH, spot, right, -0.8, 0.8, height, 0.42);
    telegraphs.strip(PART_HEALTH, spot, right, -0.7, 0.7, height, 0.2, 1, part.hp / part.hpMax);
  }
}

export class EnemyPainter {
  private readonly rigs = new Map<string, Rig>();
  private readonly packs: Record<string, Rig> = {};
  private readonly gaits = new WeakMap<EnemyView, Gait>();
  private readonly pose = new Pose();
  private readonly departures = new Departures();
  private bossDamage = UNKNOWN_DAMAGE;

  constructor(
    makeRig: RigMaker,
    private readonly effects: Effects,
  ) {
    for (const [kind, model] of Object.entries({ ...ENEMY_MODELS, ...BOSS_MODELS })) this.rigs.set(kind, makeRig(kind, model));
    for (const [trait, { pack }] of Object.entries(ELITE_LOOKS)) this.packs[trait] = makeRig(`${trait} pack`, pack);
  }

  rigsOf(ids: readonly string[]): Rig[] {
    return ids.flatMap((id) => this.rigs.get(id) ?? []);
  }

  draw(frame: Frame): void {
    const { enemies, boss, ticksSinceBeaten } = frame.view;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i] as EnemyView;
      const rig = this.rigs.get(enemy.machine);
      if (!rig) continue;
      this.poseEnemy(enemy, rig, frame);
      rig.draw(this.pose);
      if (enemy.elite && !enemy.isBoss) lookUp(this.packs, enemy.elite).ride(rig, this.pose);
      if (enemy.hidden) continue;
      drawContact(frame, this.pose, enemy);
      if (enemy.isBoss) drawBossSigns(enemy, rig, this.pose, frame);
      this.drawSigns(enemy, frame);
      if (enemy.statuses.length > 0) drawWounds(frame, enemy, this.pose, rig.skeleton.top * this.pose.scale);
    }
    this.departures.draw(frame);
    if (boss && boss.hp <= 0 && ticksSinceBeaten < BOSS_THROES_TICKS) this.drawThroes(boss, frame);
  }

  /** Leaves a dead enemy's wreck. A boss's comes with its last blast. */
  breakUp({ kind, x, z, boss, elite }: Vec & { kind: string; boss?: boolean; elite?: string | null }, view: View): void {
    const { player } = view;
    const rig = this.rigs.get((boss && view.boss?.machine) || kind);
    this.pose.parts = (boss && view.boss?.parts) || [];
    const pose = Object.assign(this.pose.reset(), { x, z, damage: 1, scale: scaleOf(boss, elite) });
    pose.yaw = pose.legYaw = Math.atan2(player.x - x, player.z - z);
    const born = this.effects.air.now + (boss ? BOSS_THROES_TICKS * TICK_SECONDS : 0);
    if (rig) this.effects.wrecks.add(rig, pose, born, boss ? 3.4 : 2.2, view.room);
  }

  /** Throws off a boss's part that has been shot off. */
  shedPart(lost: string, { boss, room }: View): void {
    if (boss) this.shed(boss, { parts: boss.parts.filter(({ name }) => name !== lost) }, room);
  }

  /** Throws off the plates that a boss has lost since the last tick. One that starts fierce loses them with no change of phase. */
  shedPlates({ boss, room }: View): void {
    if (!boss || boss.hp <= 0) return;
    const damage = this.bossDamage;
    this.bossDamage = 1 - boss.hp / boss.hpMax;
    const { outer, inner } = PLATES_LAST;
    if ((damage < outer && this.bossDamage >= outer) || (damage < inner && this.bossDamage >= inner))
      this.shed(boss, { damage }, room);
  }

  /** The top of an enemy's body, or of one of its parts. The next call changes it. */
  topOf(enemy: EnemyView, part?: EnemyView['parts'][number]): Spot {
    const skeleton = this.rigs.get(enemy.machine)?.skeleton;
    top.x = (part ?? enemy).x;
    top.z = (part ?? enemy).z;
    top.top = ((part ? skeleton?.partTops[part.name] : skeleton?.top) ?? 1) * scaleOf(enemy.isBoss, enemy.elite);
    return top;
  }

  /** Drops an enemy into a pit, or lifts it out of the room. */
  sendOff(to: EventOf<'fell'> | EventOf<'escaped'>): void {
    const rises = to.type === 'escaped';
    const { kind, elite, from } = rises ? { kind: 'hauler', elite: null, from: to } : to;
    const rig = this.rigs.get(kind);
    const scale = scaleOf(false, elite);
    const pack = elite ? lookUp(this.packs, elite) : null;
    if (rig) this.departures.add({ rig, pack, from, to, facing: to.facing, scale, born: this.effects.air.now, rises });
  }

  clear(): void {
    this.departures.clear();
    this.bossDamage = UNKNOWN_DAMAGE;
  }

  /** Throws off the pieces that a boss had when it was as `earlier` says. */
  private shed(boss: EnemyView, earlier: Partial<Pose>, room: Room): void {
    const rig = this.rigs.get(boss.machine);
    const { x, z, facing, parts } = boss;
    const yaw = Math.atan2(facing.x, facing.z);
    const now = Object.assign(new Pose().reset(), { x, z, yaw, parts, scale: SCALE.boss, damage: 1 - boss.hp / boss.hpMax });
    if (rig) this.effects.wrecks.shed(rig, Object.assign(new Pose(), now, earlier), now, this.effects.air.now, SHED_FORCE, room);
  }

  /** A beaten boss shudders, sags and glows until its last blast. */
  private drawThroes(boss: EnemyView, frame: Frame): void {
    const { pose } = this;
    const rig = this.rigs.get(boss.machine);
    const share = frame.view.ticksSinceBeaten / BOSS_THROES_TICKS;
    if (!rig) return;
    this.poseEnemy(boss, rig, frame);
    pose.x = boss.x + Math.sin(idleSeconds(frame) * 70) * 0.12;
    pose.y = -share * 0.6;
    pose.z = boss.z;
    pose.red = share * 0.5;
    pose.green = share * 0.2;
    pose.glow = share;
    rig.draw(pose);
  }

  private poseEnemy(enemy: EnemyView, rig: Rig, frame: Frame): void {
    const { pose } = this;
    const { isBoss, state } = enemy;
    let gait = this.gaits.get(enemy);
    if (!gait) {
      gait = new Gait(enemy, rig.skeleton);
      this.gaits.set(enemy, gait);
    }
    gait.pose(pose, enemy, frame);
    pose.scale = scaleOf(enemy.isBoss, enemy.elite);
    pose.damage = 1 - enemy.hp / enemy.hpMax;
    pose.burn = pose.damage * 0.3;
    pose.parts = enemy.parts;
    pose.shielded = enemy.shield > 0;
    if (state === 'windup' && enemy.attack) {
      pose.windup = Math.min(1, 1.5 * (1 - enemy.timer / enemy.attack.windup));
      pose.glow = pose.windup * 0.8;
      pose.red += pose.windup * (isBoss ? 0 : 0.08);
    } else if (state === 'arriving') {
      const falling = isBoss
        ? Math.max(0, 1 - (BOSS_ENTRANCE_TICKS - enemy.timer) / BOSS_FALL_TICKS)
        : enemy.timer / ARRIVAL_TICKS;
      if (UNFOLDING_ENEMIES.includes(enemy.kind)) pose.scale *= 1 - 0.7 * falling * falling;
      else pose.y = falling * falling * DROP_METRES * (isBoss ? 4 : 1);
    } else if (state === 'stunned') {
      const sway = frame.reducedMotion ? 0 : Math.min(0.25, 0.2 / enemy.radius);
      pose.glow = -0.65;
      pose.leanX += (Math.sin(frame.seconds * 9) * 0.5 - enemy.facing.x) * sway;
      pose.leanZ += (Math.cos(frame.seconds * 7) * 0.5 - enemy.facing.z) * sway;
    } else if (state === 'attack' && enemy.attack?.contact) pose.thrust = 1;
    if (isBoss || enemy.kind === 'wraith')
      pose.away = gait.rise(Number(enemy.hidden), frame, isBoss && enemy.hidden ? DIVE_RATE : undefined);
    if (isBoss) {
      for (let side = -1; side <= 1; side++) {
        rotate(backward, enemy.facing, Math.PI + side * TAIL_SWAY);
        pose.wallBehind = Math.min(pose.wallBehind, frame.view.room.tall.trace(pose, backward, Infinity) / pose.scale);
      }
    }
    // A hermit's shell stays up for as long as it is soft.
    if (enemy.kind === 'hermit' && enemy.damageTaken > 0.5 && state !== 'windup' && state !== 'arriving') pose.windup = 1;
    gait.plant(pose, frame);
    if (isBoss && gait.footfall) this.effects.air.burst(KINDS.dust, pose, 3, 1.6);
  }

  private drawSigns(enemy: EnemyView, frame: Frame): void {
    const { pose } = this;
    const { lights } = this.effects;
    if (enemy.isBoss || (enemy.statuses.length > 0 && hasStatus(enemy, 'burning'))) {
      lights.pen.x = pose.x;
      lights.pen.z = pose.z;
      if (enemy.isBoss) lights.shine(BOSS_LIGHT, 6.5, 3 + pose.glow * 3);
      else lights.shine(FIRE_LIGHT, 3, 3);
    }
    if (enemy.elite) drawEliteRing(frame, pose, enemy.elite, enemy.radius);
    for (let i = 0; enemy.state === 'stunned' && i < 4; i++) {
      spot.x = pose.x + Math.sin(idleSeconds(frame) * 5 + i * 1.57) * enemy.radius * 0.7;
      spot.z = pose.z + Math.cos(idleSeconds(frame) * 5 + i * 1.57) * enemy.radius * 0.7;
      frame.effects.disc(STUN, spot, 1.6 + enemy.radius * 1.7, 0.5);
    }
    drawStatusMarks(frame, pose, enemy);
    if (enemy.statuses.length > 0 && hasStatus(enemy, 'phased'))
      drawBubble(frame, BUBBLES.phased, pose, 1.5, enemy.radius + 1, 0.9);
    const { poise } = enemy;
    if ((pose.damage === 0 && !poise?.impact) || enemy.isBoss) return;
    // Among the effects, its own smoke and flames would cover the bars.
    const { pen } = frame.telegraphs;
    pen.x = pose.x;
    pen.y = 2.2 + enemy.radius * 1.8;
    pen.z = pose.z;
    pen.alongX = frame.right.x;
    pen.alongZ = frame.right.z;
    pen.halfWidth = 0.06;
    pen.halfLength = enemy.radius;
    pen.alpha = 0.85;
    pen.progress = 1 - pose.damage;
    frame.telegraphs.stamp(HEALTH);
    if (!poise || (poise.impact === 0 && poise.reelTicks === 0)) return;
    pen.x -= frame.up.x * 0.2;
    pen.z -= frame.up.z * 0.2;
    pen.progress = poise.reelTicks > 0 ? 1 : poise.impact / poise.stability;
    frame.telegraphs.stamp(poise.reelTicks > 0 ? REELING : IMPACT);
  }
}
