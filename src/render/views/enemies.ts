import { BOSS_MODELS } from '../../../assets/looks/bosses';
import { ENEMY_MODELS } from '../../../assets/looks/enemies';
import { type EliteTrait, hasStatus } from '../../sim/catalog';
import { lookUp } from '../../sim/core/math/lists';
import { FRACTION } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { ARRIVAL_TICKS, BOSS_ENTRANCE_TICKS, type EnemyView } from '../../sim/view';
import type { Frame } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { type SpriteStyle, spriteStyle } from '../sprites';
import { Gait } from './gait';
import type { RigMaker } from './rigs';

/** Models stand a little larger than their bodies, so that what looks like a hit is one and a graze is not. */
const SCALE = { plain: 1.12, elite: 1.36, boss: 1.18 } as const;
const DROP_METRES = 5;
/** A boss falls for the first part of its entrance and stands for the rest. */
export const BOSS_FALL_TICKS = 36;
export const BOSS_THROES_TICKS = 48;
const HEALTH = spriteStyle('bar', 0xff6a5a, 1);
const UNDERGLOW = spriteStyle('glow', 0xff4a2e);
const STUN = spriteStyle('flare', 0xffe680);
const AURAS: Record<EliteTrait, SpriteStyle> = {
  bulwark: spriteStyle('ring', 0xffe08a),
  swift: spriteStyle('ring', 0x8affd8),
  frenzied: spriteStyle('ring', 0xff7ad0),
  volatile: spriteStyle('ring', 0xff8a2a),
};
const spot: Vec = { x: FRACTION, z: FRACTION };

export class EnemyPainter {
  private readonly rigs = new Map<string, Rig>();
  private readonly gaits = new WeakMap<EnemyView, Gait>();
  private readonly pose = new Pose();

  constructor(makeRig: RigMaker) {
    for (const [kind, model] of Object.entries({ ...ENEMY_MODELS, ...BOSS_MODELS })) this.rigs.set(kind, makeRig(kind, model));
  }

  draw(frame: Frame): void {
    for (const enemy of frame.view.enemies) {
      this.poseEnemy(enemy, frame);
      this.rigs.get(enemy.kind)?.draw(this.pose);
      this.drawUnderglow(enemy, frame);
      this.drawSigns(enemy, frame);
    }
    const { boss, ticksSinceBeaten } = frame.view;
    if (boss && boss.hp <= 0 && ticksSinceBeaten < BOSS_THROES_TICKS) this.drawThroes(boss, frame);
  }

  /** A beaten boss shudders, sags and glows until its last blast. */
  private drawThroes(boss: EnemyView, frame: Frame): void {
    const { pose } = this;
    const share = frame.view.ticksSinceBeaten / BOSS_THROES_TICKS;
    this.poseEnemy(boss, frame);
    pose.x = boss.x + Math.sin(frame.seconds * 70) * 0.12;
    pose.y = -share * 0.4;
    pose.z = boss.z;
    pose.pace = 0;
    pose.red = share * 0.7;
    pose.green = share * 0.35;
    pose.glow = share;
    this.rigs.get(boss.kind)?.draw(pose);
  }

  private poseEnemy(enemy: EnemyView, frame: Frame): void {
    const { pose } = this;
    const gait = this.gaits.get(enemy) ?? new Gait(enemy);
    this.gaits.set(enemy, gait);
    gait.pose(pose, enemy, frame);
    const boss = enemy.isBoss;
    pose.scale = boss ? SCALE.boss : enemy.elite ? SCALE.elite : SCALE.plain;
    pose.damage = 1 - enemy.hp / enemy.hpMax;
    pose.parts = enemy.parts;
    pose.shielded = enemy.shield > 0;
    if (enemy.state === 'windup' && enemy.attack) {
      pose.windup = Math.min(1, 1.5 * (1 - enemy.timer / enemy.attack.windup));
      pose.glow = pose.windup * 0.6;
      pose.red += pose.windup * 0.12;
    } else if (enemy.state === 'arriving') {
      const falling = boss ? Math.max(0, 1 - (BOSS_ENTRANCE_TICKS - enemy.timer) / BOSS_FALL_TICKS) : enemy.timer / ARRIVAL_TICKS;
      pose.y = falling * falling * DROP_METRES * (boss ? 4 : 1);
    } else if (enemy.state === 'stunned') pose.glow = -0.8;
    if (hasStatus(enemy, 'burning')) pose.red += 0.15;
    if (hasStatus(enemy, 'slowed')) pose.blue += 0.25;
  }

  /** A red pool under every enemy tells it from cover and props on a small screen. */
  private drawUnderglow(enemy: EnemyView, { decals }: Frame): void {
    const { pen } = decals;
    pen.x = this.pose.x;
    pen.y = 0.04;
    pen.z = this.pose.z;
    pen.alongX = 0;
    pen.alongZ = 1;
    pen.halfWidth = pen.halfLength = enemy.radius * 2 + 0.7;
    pen.alpha = 0.42;
    decals.stamp(UNDERGLOW);
  }

  private drawSigns(enemy: EnemyView, frame: Frame): void {
    const { pose } = this;
    if (enemy.elite) frame.decals.disc(lookUp(AURAS, enemy.elite), pose, 0.05, enemy.radius + 0.85, 1, 0.3);
    for (let i = 0; enemy.state === 'stunned' && i < 4; i++) {
      spot.x = pose.x + Math.sin(frame.seconds * 5 + i * 1.57) * enemy.radius * 0.7;
      spot.z = pose.z + Math.cos(frame.seconds * 5 + i * 1.57) * enemy.radius * 0.7;
      frame.effects.disc(STUN, spot, 3.2, 0.5);
    }
    if (pose.damage === 0 || enemy.isBoss) return;
    const { pen } = frame.effects;
    pen.x = pose.x;
    pen.y = 1.6 + enemy.radius * 1.6;
    pen.z = pose.z;
    pen.alongX = frame.right.x;
    pen.alongZ = frame.right.z;
    pen.halfWidth = 0.07;
    pen.halfLength = enemy.radius;
    pen.alpha = 0.9;
    pen.progress = 1 - pose.damage;
    frame.effects.stamp(HEALTH);
  }
}
