import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot';
import { CATALOG } from '../../src/sim/catalog';
import { stun } from '../../src/sim/systems/enemies/attacks';
import { Callouts } from '../../src/ui/hud/callouts';
import { nameOf, t } from '../../src/ui/i18n';
import { greyOf } from '../browser/support/pixels';
import { disposeGamesAfterEach, start } from '../support/game';
import { plainLayout, useEvenLetters } from '../support/screen';

disposeGamesAfterEach();

const LAYOUT = plainLayout(1280, 720);

const warningsOf = (callouts) =>
  callouts
    .tagWidgets(LAYOUT, () => ({ x: 640, y: 360 }), [])
    .filter(({ name }) => name === 'telegraph-label-plate')
    .map(({ children }) => children[0].lines.join(' '));

test.each(Object.keys(CATALOG.bosses))('the warnings over %s name the attacks that it is winding up, and no others', (boss) => {
  useEvenLetters();
  const game = start({ boss, invulnerable: true });
  const [bot, callouts, seen] = [createBot('regular'), new Callouts(), new Set()];
  let brokenOff = 0;
  while (game.world.run.tick < 7200) {
    callouts.tick(game.run(1, bot).view, true, undefined, false);
    // A shockwave follows a crash, and has a mark in place of a wind-up.
    const shown = warningsOf(callouts).filter((word) => word !== t('telegraph.SHOCKWAVE'));
    const due = [game.world.boss, ...game.world.boss.mounts].filter(({ state }) => state === 'windup');
    expect(shown.sort()).toEqual(due.map(({ attack }) => t(`telegraph.${attack.label}`)).sort());
    for (const word of shown) seen.add(word);
    if (due.length > 0 && game.world.run.tick % 200 === 0) {
      stun(game.world.boss, 30);
      brokenOff++;
    }
  }
  expect(seen.size).toBeGreaterThan(1);
  expect(brokenOff).toBeGreaterThan(0);
});

test('a replay names each card as it is taken, and a run in play names only its weapons', () => {
  const game = start({ seed: 'cards', invulnerable: true });
  const [bot, replay, live, kinds] = [createBot('regular'), new Callouts(), new Callouts(), new Set()];
  while (game.world.run.sector === 1) {
    const { view } = game.run(1, bot);
    replay.tick(view, true, undefined, true);
    live.tick(view, true, undefined, false);
    const [card, award] = ['cardTaken', 'weaponAwarded'].map((name) => view.events.find(({ type }) => type === name));
    if (!card) continue;
    const name = nameOf((award ?? card).id);
    expect(replay.banner.text).toContain(name);
    expect(live.banner?.text.includes(name) ?? false).toBe(award !== undefined);
    kinds.add(card.kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['upgrade', 'weapon']));
});

test('a replay names what is bought, and a run in play does not', () => {
  const bannersAfter = ({ view }) =>
    [true, false].map((isReplay) => {
      const callouts = new Callouts();
      callouts.tick(view, true, undefined, isReplay);
      return callouts.banner?.text;
    });
  const won = (kind) => start({ room: 4, objective: 'clear', run: { kind }, mech: { parts: 500, hull: 20 } }).win();
  expect(bannersAfter(won('combat').choose('reroll'))).toEqual(['BOUGHT: NEW CARDS', undefined]);
  expect(bannersAfter(won('workshop').choose('card', 0).choose('repair'))).toEqual(['BOUGHT: A REPAIR', undefined]);
  const market = won('market').choose('card', 0);
  const [id] = market.world.stock;
  expect(bannersAfter(market.choose('buy', 0, 0))).toEqual([`BOUGHT: ${nameOf(id)}`, undefined]);
});

test.each([
  ['clear', ['WAGER: no fuel returns']],
  ['generators', ['GENERATORS', 'WAGER: no fuel returns']],
])("a wager's room names its handicap, after any word on its objective of %s", (objective, expected) => {
  const game = start({ room: 4, objective, invulnerable: true, run: { kind: 'wager', terms: 'dry' } });
  const [callouts, shown] = [new Callouts(), new Set()];
  for (; game.world.run.tick < 240; game.run(1)) {
    callouts.tick(game.view, true, undefined, false);
    if (callouts.banner) shown.add(callouts.banner.text);
  }
  expect([...shown]).toEqual(expected);
});

test.each([
  [100, []],
  [88, [12]],
  [20, [50]],
])('the kit before a gate, taken with %i hull, is labelled with what it gave', (hull, labels) => {
  useEvenLetters();
  const game = start({ room: 10, invulnerable: true });
  const { world } = game.win(({ ticksSinceBeaten }) => ticksSinceBeaten > 0);
  const callouts = new Callouts();
  world.pickups.length = 0;
  world.player.build.hull = hull;
  callouts.tick(game.until(() => world.phase === 'reward').view, true, undefined, false);
  const shown = callouts.tagWidgets(LAYOUT, () => ({ x: 640, y: 360 }), []).map(({ children }) => children[0].lines.join(' '));
  expect(shown).toEqual(labels.map((n) => t('hud.repaired', { n })));
});

test("a boss's warning word is near white in greyscale", () => {
  useEvenLetters();
  const game = start({ boss: 'TURRET' }).until(({ boss }) => boss.state === 'windup');
  const callouts = new Callouts();
  callouts.tick(game.view, true, undefined, false);
  const [{ children }] = callouts.tagWidgets(LAYOUT, () => ({ x: 640, y: 360 }), []);
  expect(children[0].name).toBe('telegraph-label');
  expect(greyOf(Buffer.from(children[0].color.slice(1), 'hex'))).toBeGreaterThan(220);
});

test.each([
  [{ seed: 'daily-2030-02-03' }, ['DAILY CONTRACT', '2030-02-03']],
  [{ seed: 'daily-2030-02-03', sector: 2 }, ['SECTOR 2', t('sector.2')]],
  [{ seed: 'daily-2030-02-03', weapon: 'flak' }, ['SECTOR 1', t('sector.1')]],
  [{ seed: 'weekly' }, ['SECTOR 1', t('sector.1')]],
])('a run of %o opens with %j', (options, words) => {
  const callouts = new Callouts();
  callouts.tick(start(options).view, true, undefined, false);
  expect([callouts.banner.text, callouts.banner.subtitle]).toEqual(words);
});
