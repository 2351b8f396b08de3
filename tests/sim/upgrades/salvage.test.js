import { expect } from 'vitest';
import { SALVAGE } from '../../../src/sim/content/upgrades/salvage';
import { runHooks } from '../../../src/sim/systems/hooks';
import { dropPickup } from '../../../src/sim/systems/rooms/pickups';
import { range } from '../../support/game';
import { from, hit, hitsBy, kill, near, shotsOf, suffer, testPromises, topple } from '../../support/promises';

/** What a room pays when it is won at once and unhit. */
const BONUSES = 10;
/** The salvage that every kill leaves fades, unlike an upgrade's drop. */
const isLasting = ({ ticksLeft }) => ticksLeft === undefined;

testPromises('the salvage family', SALVAGE, {
  shrapnel: (game, { n, damage, rangeM }) =>
    expect(kill(game, 4, 0) && shotsOf(game, from('shrapnel'))).toMatchObject(Array(n).fill({ damage, range: rangeM })),
  scrapMagnet(game, { n }) {
    dropPickup(game.world, 'parts', 3, { x: 14, z: 7 });
    expect(game.run(40).mech).toMatchObject({ parts: 3, charge: n });
  },
  chopShop(game, { n }) {
    const drops = ['gunner', 'drone'].map((kind) => {
      const victim = game.spawn(kind, 9, 0);
      hit(game, topple(game, victim), 1000);
      return game
        .run(1)
        .world.pickups.splice(0)
        .filter(isLasting)
        .map(({ amount }) => amount);
    });
    expect([...drops, kill(game, 9, 0) && game.world.pickups.filter(isLasting)]).toEqual([[n], [], []]);
  },
  warChest(game, { n, parts, most }) {
    for (const held of [20, most + 50]) {
      game.mech.parts = held;
      near(hit(game, game.dummy(4, 0)), 100 * (1 + (n * Math.min(held, most)) / parts));
    }
  },
  interest: [
    { mech: { parts: 40 } },
    (game, { n }) => expect(game.win().mech.parts).toBe(40 + BONUSES + Math.ceil((40 + BONUSES) * n)),
  ],
  haggler: [
    { room: 4 },
    (game) => {
      expect([1, 2].map(() => (game.world.offer ? game : game.win()).choose('reroll').mech.parts)).toEqual([BONUSES, 0]);
      expect(game.world.offer.rerolls).toBe(2);
    },
  ],
  triage: [
    { threat: 5 },
    (game, { n, kills }) => {
      for (let i = 0; i < 2 * kills - 1; i++) kill(game, 9, 0);
      expect(game.world.pickups.filter(isLasting)).toMatchObject([{ kind: 'repair', amount: n }]);
    },
  ],
  boobyTrap(game, { n }) {
    kill(game, 6, 0);
    game.run(60).dummy(6, 1);
    expect(hitsBy(game.run(2), 'boobyTrap')).toEqual([n]);
  },
  trophyRack(game, { n }) {
    kill(game, 9, 0);
    for (const z of [3, 6]) hit(game, game.spawn('gunner', 9, z, 'swift'), 1000);
    near(hit(game.run(1), game.dummy(4, 0)), 100 * (1 + 2 * n));
  },
  cleanSheet(game, { n }) {
    expect(game.win().figures.armorMax).toBe(50 + n);
    const scratched = range({ give: ['cleanSheet'] });
    expect(suffer(scratched, 1) && scratched.win().figures.armorMax).toBe(50);
  },
  gunsmith(game, { n }) {
    const levels = Array.from({ length: n }, () => {
      runHooks(game.world, game.world.player, 'cleared', null);
      return game.mech.weapons[0].level;
    });
    expect(levels).toEqual([...Array(n - 1).fill(1), 2]);
  },
  insurance: [
    { mech: { parts: 30 } },
    (game, { n }) => {
      suffer(game, 70);
      expect(game.mech).toMatchObject({ armor: 0, hull: 100 - 20 * (1 - n), parts: 30 - 20 * n });
    },
  ],
  nanoforge: [{ mech: { hull: 50 } }, (game, { n }) => expect(game.win().mech.hull).toBe(50 + n)],
  blackContract(game, { n, hull, leastHull }) {
    expect(game.win().figures).toMatchObject({ hull: 100 - hull, hullMax: 100 - hull });
    near(hit(game, game.dummy(4, 0)), 100 * (1 + n));
    const refits = { hull: leastHull + hull - 1 - 100, armor: 0, fuel: 0 };
    const spent = range({ give: ['blackContract'], mech: { refits, hull: 5 } }).win();
    expect([spent.figures.hullMax, hit(spent, spent.dummy(4, 0))]).toEqual([leastHull + hull - 1, 100]);
  },
  cannibal: [
    { mech: { hull: 50 } },
    (game, { n, hull }) => {
      for (const kind of ['gunner', 'drone']) kill(game, 9, 0, kind);
      expect(game.figures).toMatchObject({ hull: 50 + n, hullMax: 100 + hull, armor: 0 });
    },
  ],
});
