import { afterEach } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { CONTENT } from '../../src/sim/content/content';
import { choice, idleCommand, setAim } from '../../src/sim/core/command';
import { Poise } from '../../src/sim/core/fighter';
import { Game } from '../../src/sim/game';
import { createRun } from '../../src/sim/newRun';
import { spawnEnemy } from '../../src/sim/systems/enemies/spawn';
import { addProp } from '../../src/sim/systems/rooms/props';
import { havok } from './havok';

const open = [];

/** Call once in each test file that starts games. */
export function disposeGamesAfterEach() {
  afterEach(() => {
    for (const game of open.splice(0)) game.dispose();
  });
}

/** The real game, with a log of its events and shorthands for stepping it. */
class TestGame extends Game {
  log = [...this.events];

  get mech() {
    return this.world.run.mech;
  }

  /** The build with the maxima that follow from it. */
  get figures() {
    return { ...this.mech, ...this.world.player.loadout.stats };
  }

  /** `input` is part of a Command, or a bot. */
  run(ticks, input = {}) {
    for (let i = 0; i < ticks; i++) {
      this.step(typeof input === 'function' ? input(this.world) : { ...idleCommand(), ...input });
      this.log.push(...this.events);
    }
    return this;
  }

  until(test, input = {}, limit = 200_000) {
    for (let ticks = 0; !test(this.world); ticks++) {
      if (ticks === limit || this.world.outcome) throw new Error(`Not reached by tick ${this.world.run.tick}: ${test}`);
      this.run(1, input);
    }
    return this;
  }

  choose(action, value, target) {
    return this.run(1, choice(action, value, target));
  }

  of(type, fields = {}) {
    return this.log.filter(
      (event) => event.type === type && Object.entries(fields).every(([key, value]) => event[key] === value),
    );
  }

  place(unit, x, z) {
    this.world.physics.teleport(unit, x, z);
    Object.assign(unit.previous, { x, z });
    return unit;
  }

  spawn(kind, x, z, elite = null) {
    return spawnEnemy(this.world, kind, { x, z }, elite);
  }

  /** An enemy that stands and takes it, and never staggers. */
  dummy(x, z, kind = 'gunner', hp = 1e6) {
    return Object.assign(this.spawn(kind, x, z), { hp, hpMax: hp, state: 'stunned', timer: 1e9, poise: null });
  }

  /** A dummy with an impact gauge. */
  shaky(x, z, stability = 1000) {
    const dummy = this.dummy(x, z);
    return Object.assign(dummy, { poise: new Poise(dummy, stability) });
  }

  prop(kind, x, z) {
    return addProp(this.world, kind, { x, z });
  }

  removeProps() {
    for (const prop of this.world.props.splice(0)) this.world.physics.remove(prop);
    return this;
  }

  /** Ends the fight at once, and steps until the console opens, or until `isDone`. */
  win(isDone = ({ phase }) => phase === 'reward') {
    const { world } = this;
    world.waves.length = 0;
    world.spawnMarks.length = 0;
    world.objective.done = true;
    return this.until(() => {
      for (const enemy of world.hostiles) enemy.hp = 0;
      return isDone(world);
    });
  }

  /** Takes a card and an exit as a bot would. */
  leave() {
    const room = this.world;
    return this.until((world) => world !== room, createBot('idle', 999));
  }
}

export function start({ mech = {}, run = {}, upgrades = [], content = {}, ...options } = {}) {
  const checkpoint = Object.assign(createRun({ seed: 'test', ...options }), run);
  checkpoint.mech.upgrades.push(...upgrades.map((id) => ({ id, stacks: 1 })));
  Object.assign(checkpoint.mech, mech);
  const game = new TestGame(havok, checkpoint, { ...CONTENT, ...content });
  open.push(game);
  return game;
}

export const COMBAT_LAYOUTS = CONTENT.places.flatMap(({ layouts }) => layouts.map((layout) => [layout.id, layout]));

/** Content in which every combat room is this layout, mirrored at random. */
export const everywhere = (layout) => ({ places: CONTENT.places.map(({ id }) => ({ id, layouts: [layout] })) });

/** A room of one layout, with no waves to come. A spawn that never arrives keeps it in combat. */
export function quietRoom(layout, options = {}) {
  const game = start({ objective: 'clear', ...options, content: { ...options.content, ...everywhere(layout) } });
  game.world.waves.length = 0;
  game.world.spawnMarks.push({ x: 0, z: 0, recruit: null, ticksLeft: 1e9 });
  return game;
}

/** A room with no cover and no props, and the mech in its middle. */
export function range(options = {}) {
  const game = quietRoom({ id: 'range', columns: 19, rows: 11, cells: '.'.repeat(19 * 11) }, options);
  game.place(game.world.player, 0, 0);
  return game;
}

/** The range with these rows in its middle, as written, and the mech at its south side. */
export function yard(rows, options = {}) {
  const top = (11 - rows.length) >> 1;
  const cells = Array.from({ length: 11 }, (_, row) => {
    const symbols = rows[row - top] ?? '';
    return `${'.'.repeat((19 - symbols.length) >> 1)}${symbols}`.padEnd(19, '.');
  }).join('');
  for (let seed = 0; ; seed++) {
    const game = quietRoom({ id: 'yard', columns: 19, rows: 11, cells }, { seed: `yard-${seed}`, room: 4, ...options });
    if (game.world.room.layout.cells === cells) return game;
  }
}

/** The part of a Command that fires at a point `x`, `z` metres from the mech. */
export function fireAt(x, z) {
  const command = { fire: true };
  setAim(command, x, z);
  return command;
}

/** What one level-1 shot of a weapon deals. */
export const damageOf = (id) => CONTENT.weapons[id].stats.damage;

export const lost = (enemy) => enemy.hpMax - enemy.hp;
export const gaps = (events) => events.slice(1).map((event, i) => event.tick - events[i].tick);
export const seeds = (count, prefix = 'seed') => Array.from({ length: count }, (_, i) => `${prefix}-${i}`);
