import { CONTENT } from './content/content';
import type { Command } from './core/command';
import type { GameEvent } from './core/events';
import { copyOf, type Frozen, sortedCopyOf } from './core/math/data';
import { hashPlaces, hashSorted } from './core/math/hash';
import type { Havok } from './core/physics';
import type { RunState } from './core/run';
import { gradeOfRun } from './core/score';
import type { Content, World } from './core/world';
import { applyChoice } from './systems/choices';
import { stepContacts } from './systems/combat/contacts';
import { removeFallen } from './systems/combat/deaths';
import { stepHazards } from './systems/combat/hazards';
import { stepShots } from './systems/combat/shots';
import { stepStatuses } from './systems/combat/statuses';
import { stepEnemies } from './systems/enemies/behaviour';
import { react, runDelayed } from './systems/hooks';
import { stepCompanions } from './systems/mechs/companions';
import { stepWeapons } from './systems/mechs/firing';
import { stepMovement } from './systems/mechs/movement';
import { driveRival } from './systems/mechs/rivals';
import { moveBodies } from './systems/motion';
import { enterRoom } from './systems/rooms/enterRoom';
import { exitAt } from './systems/rooms/exits';
import { stepPatches } from './systems/rooms/patches';
import { stepPickups } from './systems/rooms/pickups';
import { stepProps } from './systems/rooms/props';
import { advanceRun, isRoomBeaten, stepBeatenRoom, stepClearedRoom, stepObjective } from './systems/rooms/roomFlow';
import { countDeeds } from './systems/rooms/scoring';
import { stepWaves } from './systems/rooms/waves';
import type { Simulation, View } from './view';

/** A run in play: Commands go in, and a view and events come out. */
export class Game implements Simulation {
  /** What the last step, or entering the first room, announced. The array is reused. */
  readonly events: GameEvent[] = [];
  world: World;
  /** The run as it was on entering the current room. */
  checkpoint: Frozen<RunState>;

  constructor(
    private readonly havok: Havok,
    checkpoint: Frozen<RunState>,
    private readonly content: Content = CONTENT,
  ) {
    this.checkpoint = copyOf(checkpoint);
    this.world = enterRoom(havok, content, copyOf<RunState>(checkpoint), this.events);
  }

  get view(): View {
    return this.world;
  }

  step(command: Readonly<Command>): void {
    const { world } = this;
    this.events.length = 0;
    if (world.outcome) return;
    world.run.tick++;
    world.roomTick++;
    world.player.command = command;
    if (world.rival && world.rival.hp > 0) driveRival(world, world.rival);
    for (const mech of world.mechs) applyChoice(world, mech);
    if (!world.outcome) {
      this.fight();
      countDeeds(world);
      this.settleRoom();
    }
    if (world.outcome) {
      world.phase = 'over';
      const { run, outcome } = world;
      this.events.push({
        tick: run.tick,
        type: 'runEnded',
        outcome,
        hash: this.hash(),
        score: run.scored.score,
        grade: gradeOfRun(run),
      });
    }
  }

  hash(): string {
    return this.snapshot().hash;
  }

  /** A copy of the run, and the world's hash. A save needs both, and a late run is too large to copy twice. */
  snapshot(): { run: RunState; hash: string } {
    const { run, phase, mechs, hostiles, enemies, props, shots, hazards, random, offer, objective } = this.world;
    const state = sortedCopyOf({
      run,
      phase,
      offer,
      objective,
      random: random.state(),
      mechs: mechs.map((mech) => [mech.x, mech.z, mech.reload]),
      hostiles: hostiles.map((fighter) => [fighter.x, fighter.z, fighter.hp, fighter.poise?.impact]),
      enemies: enemies.map((enemy) => [enemy.kind, enemy.state, enemy.timer]),
      props: props.map((prop) => [prop.x, prop.z, prop.hp]),
      shots: hashPlaces(shots.items.slice(0, shots.count)),
      hazards: hazards.map((hazard) => [hazard.x, hazard.z, hazard.ticksLeft]),
    });
    return { run: state.run, hash: hashSorted(state) };
  }

  dispose(): void {
    this.world.physics.dispose();
  }

  private fight(): void {
    const { world } = this;
    for (const mech of world.mechs) {
      stepStatuses(world, mech);
      stepMovement(world, mech);
    }
    stepEnemies(world);
    moveBodies(world);
    stepContacts(world);
    for (const mech of world.mechs) stepWeapons(world, mech);
    stepCompanions(world);
    runDelayed(world);
    stepShots(world);
    stepHazards(world);
    stepPatches(world);
    stepProps(world);
    removeFallen(world);
    if (world.player.hp > 0) stepPickups(world);
    react(world, 0, true);
    // What the reactions killed falls on the next tick. A falling pilot has none, so those kills are counted now.
    for (let first = this.events.length; world.player.hp <= 0 && removeFallen(world); first = this.events.length) {
      react(world, first, false);
    }
  }

  private settleRoom(): void {
    const { world } = this;
    if (world.phase === 'combat') {
      stepObjective(world);
      if (isRoomBeaten(world)) stepBeatenRoom(world);
      else if (world.player.hp <= 0) world.outcome = 'died';
      else stepWaves(world);
      return;
    }
    stepClearedRoom(world);
    const exit = world.phase === 'exits' && !world.atVictory && exitAt(world.exits, world.player);
    if (!exit) return;
    advanceRun(world, exit);
    world.physics.dispose();
    this.checkpoint = copyOf(world.run);
    this.world = enterRoom(this.havok, this.content, world.run, this.events);
  }
}
