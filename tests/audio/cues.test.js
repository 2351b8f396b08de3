import { expect, test } from 'vitest';
import { playCues } from '../../src/audio/cues';
import { spendFuel } from '../../src/sim/systems/mechs/movement';
import { disposeGamesAfterEach, range, start } from '../support/game';

disposeGamesAfterEach();

function soundsOf(view) {
  const names = [];
  playCues(view, { x: 1, z: 0 }, (name) => names.push(name));
  return names;
}

test.each([
  [100, ['bipedDash']],
  [10, ['sputter']],
])('a dash pressed with %i fuel is heard once, however long the key is held', (fuel, sounds) => {
  const game = range();
  game.mech.fuel = fuel;
  expect(Array.from({ length: 20 }, () => soundsOf(game.run(1, { boost: true }).view)).flat()).toEqual(sounds);
});

test.each([
  [1, ['systemUsed']],
  [0.99, ['sputter']],
])('the core system pressed with a charge of %f is heard', (charge, sounds) => {
  const game = range({ mech: { charge, system: 'barrier' } });
  expect(soundsOf(game.choose('system').view)).toEqual(sounds);
});

test("only the pilot's own empty tank sounds the alarm", () => {
  const game = start({ sector: 2, room: 6, objective: 'duel' });
  const { world } = game.until(() => game.world.rival);
  const isHeard = (mech) => {
    world.events.length = 0;
    spendFuel(world, mech, 1000);
    return soundsOf(world).includes('fuelEmpty');
  };
  expect([world.player, world.rival].map(isHeard)).toEqual([true, false]);
});
