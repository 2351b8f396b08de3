import { stepContacts } from '../combat/contacts';
import { stepHazards } from '../combat/hazards';
import { stepShots } from '../combat/shots';
import type { Command } from '../command';
import { removeDeadEnemies, stepEnemies } from '../enemies/behaviour';
import type { GameEvent } from '../events';
import { hashData } from '../math/hash';
import { stepMovement } from '../mech/movement';
import { moveBodies } from '../physics/motion';
import type { Havok } from '../physics/physics';
import { triggerUpgrades } from '../rewards/triggers';
import { exitAt } from '../rooms/exits';
import { stepPickups } from '../rooms/pickups';
import { stepProps } from '../rooms/props';
import { stepWaves } from '../rooms/waves';
import { stepWeapons } from '../weapons/firing';
import { applyChoice } from './choices';
import { enterRoom } from './enterRoom';
import { advanceRun, isRoomBeaten, stepBeatenRoom, stepClearedRoom } from './roomFlow';
import { copyOf, type RunState } from './state';
import type { World } from './world';

/** A run in play: Commands go in, and state and events come out. */
export class Game {
  /** What the last step, or entering the first room, announced. The array is reused. */
  readonly events: GameEvent[] = [];
  world: World;
  /** The run as it was on entering the current room. */
  checkpoint: Readonly<RunState>;

  constructor(
    private readonly havok: Havok,
    checkpoint: Readonly<RunState>,
  ) {
    this.checkpoint = copyOf(checkpoint);
    this.world = enterRoom(havok, copyOf(checkpoint), this.events);
  }

  step(command: Readonly<Command>): void {
    const { world } = this;
    this.events.length = 0;
    if (world.outcome) return;
    world.run.tick++;
    world.roomTick++;
    applyChoice(world, command);
    if (!world.outcome) this.playTick(command);
    if (world.outcome) {
      world.phase = 'over';
      this.events.push({ tick: world.run.tick, type: 'runEnded', outcome: world.outcome, hash: this.hash() });
    }
  }

  /** A fingerprint of the whole state. */
  hash(): string {
    const { run, phase, player, enemies, props, shots, hazards, random, offer } = this.world;
    return hashData({
      run,
      phase,
      offer,
      random: random.state(),
      player: [player.x, player.z, player.cooldowns],
      enemies: enemies.map((enemy) => [enemy.kind, enemy.x, enemy.z, enemy.hp, enemy.state, enemy.timer]),
      props: props.map((prop) => [prop.x, prop.z, prop.hp]),
      shots: shots.items.slice(0, shots.count).map((shot) => [shot.x, shot.z]),
      hazards: hazards.map((hazard) => [hazard.x, hazard.z, hazard.ticksLeft]),
    });
  }

  dispose(): void {
    this.world.physics.dispose();
  }

  private playTick(command: Readonly<Command>): void {
    const { world } = this;
    stepMovement(world, command);
    stepEnemies(world);
    moveBodies(world);
    stepContacts(world);
    stepWeapons(world, command.fire);
    stepShots(world);
    stepHazards(world);
    stepProps(world);
    removeDeadEnemies(world);
    triggerUpgrades(world);
    if (world.phase === 'combat') {
      if (isRoomBeaten(world)) stepBeatenRoom(world);
      else if (world.run.mech.hull <= 0) world.outcome = 'died';
      else {
        stepPickups(world);
        stepWaves(world);
      }
      return;
    }
    stepClearedRoom(world);
    const exit = world.phase === 'exits' && !world.atVictory && exitAt(world.exits, world.player);
    if (!exit) return;
    advanceRun(world.run, exit);
    world.physics.dispose();
    this.checkpoint = copyOf(world.run);
    this.world = enterRoom(this.havok, world.run, this.events);
  }
}
