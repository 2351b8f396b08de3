import { BASIC_CARDS, continueAtOffer, continueFrom, continueToday, LOADED_MECH, waitForScreen } from './saves.js';

const right = (control) => control.x + control.width;
const bottom = (control) => control.y + control.height;
export const overlap = (a, b) =>
  Math.min(right(a), right(b)) - Math.max(a.x, b.x) > 1.5 && Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y) > 1.5;
const within = (a, b) => a.x >= b.x - 1.5 && a.y >= b.y - 1.5 && right(a) <= right(b) + 1.5 && bottom(a) <= bottom(b) + 1.5;

const LEAKED_CODE = /#[\da-f]{6}|\{\w+\}|undefined|null|NaN|Infinity|\[object|\b[a-z]{3,}\.[a-z]{3,}/;

/** What a player could fault in one screen's controls: clipped, overlapping, tiny or garbled text, and small or crowded targets. */
export function layoutFaults(controls, viewport) {
  const texts = controls.filter(({ kind, text }) => kind === 'text' && text);
  const buttons = controls.filter(({ kind }) => kind === 'button');
  const frames = controls.filter(
    ({ kind, name }) => kind === 'button' || /-panel$|^(hull|armor|fuel|boss|objective)-bar$/.test(name),
  );
  const faults = [];
  for (const control of [...texts, ...buttons])
    if (!within(control, { x: 0, y: 0, ...viewport })) faults.push(`${control.name} is off the screen`);
  for (const text of texts) {
    if (LEAKED_CODE.test(text.text)) faults.push(`${text.name} says "${text.text}"`);
    if (text.fontSize < 11.95) faults.push(`${text.name} is ${text.fontSize} px`);
    for (const frame of frames)
      if (overlap(text, frame) && !within(text, frame)) faults.push(`${text.name} crosses the edge of ${frame.name}`);
  }
  for (const button of buttons)
    if (Math.min(button.width, button.height) < 43.9) faults.push(`${button.name} is ${button.width} × ${button.height}`);
  const rings = controls.filter(({ name }) => /^(dash|(move|aim)-stick)$/.test(name));
  for (const group of [texts, [...buttons, ...rings]]) {
    group.forEach((a, i) => {
      for (const b of group.slice(i + 1)) if (overlap(a, b)) faults.push(`${a.name} overlaps ${b.name}`);
    });
  }
  return faults;
}

/** Visits every screen of the game, by mouse or by touch, and calls `look(name)` on each page of each. */
export async function tour(pilot, { touch, settings = {} }, look) {
  const press = (name) => pilot.choose(name, { touch });
  const pages = async (name) => {
    const count = Number((await pilot.text('page-number'))?.split('/')[1] ?? 1);
    for (let page = 1; page <= count; page++) {
      await look(count > 1 ? `${name}-${page}` : name);
      if (count > 1) await press('page-next');
    }
  };
  const visit = async (button, name, back = 'back') => {
    await press(button);
    await pages(name);
    if (back) await press(back);
  };
  const toTitle = async () => {
    await press('pause');
    await press('to-title');
  };

  await continueFrom(pilot, {
    seed: 'W'.repeat(64).toLowerCase(),
    sector: 3,
    room: 11,
    kind: 'boss',
    forcedBoss: 'CARRIER',
    pity: 2,
    mech: LOADED_MECH,
    settings,
  });
  await look('pause');
  await visit('build', 'build');
  await visit('abandon', 'abandon', 'cancel');
  await visit('codex', 'pause-codex');
  await visit('licences', 'pause-licences');
  await press('resume');
  await pilot.advance(3);
  await look('name-card');
  await pilot.until((state) => state.boss.state === 'windup', { step: 4 });
  await look('boss');
  await pilot.clearRoom();
  await pilot.advance(430);
  await look('boss-reward');
  await toTitle();
  const bossCards = [
    ['newRare', 'railgun'],
    ['upgradeWeapon', 'upgradeWeapon'],
    ['overclock', 'novaDash'],
  ];
  const { weapons } = LOADED_MECH;
  await continueAtOffer(pilot, bossCards, { sector: 3, room: 11, kind: 'boss', mech: { weapons }, settings });
  await visit('card-2', 'upgrade-picker', null);
  await visit('pick-1', 'upgrade-confirm', 'cancel');
  await press('cancel');
  await visit('card-1', 'scrap-picker', null);
  await visit('pick-2', 'scrap-confirm', 'confirm');
  await pilot.advance(25);
  await pages('victory');
  await press('endless');
  await look('banner');
  await toTitle();

  await continueAtOffer(pilot, BASIC_CARDS, { sector: 2, room: 4, kind: 'market', mech: { parts: 60 }, settings });
  await visit('card-1', 'market-card', 'confirm');
  await pilot.advance(25);
  await pages('market');
  await visit('stock-1-hull', 'bargain', 'cancel');
  await press('leave');
  await look('doors');
  await toTitle();
  for (const objective of ['duel', 'hold']) {
    await continueToday(pilot, { sector: 3, room: 1, objective, invulnerable: true, settings });
    await look(objective);
    await toTitle();
  }

  await continueFrom(pilot, {
    sector: 1,
    room: 5,
    kind: 'workshop',
    mech: { ...LOADED_MECH, hull: 20, hullMax: 100 },
    settings: { ...settings, damageTaken: 25 },
  });
  await press('resume');
  await pilot.clearRoom();
  await look('console');
  await visit('build', 'console-build');
  await visit('extra-wave', 'extra-wave', 'cancel');
  await visit('card-2', 'confirm', 'confirm');
  await pilot.advance(25);
  await pages('workshop');
  await visit('forge-1', 'purchase', 'cancel');
  await press('leave');
  await look('exits');
  await pilot.until((state) => state.phase === 'over', { bot: 'idle', limit: 60_000 });
  await pilot.advance(130);
  await pages('recap');
  await visit('share', 'share');
  await visit('practise', 'practice', null);
  await pilot.until((state) => state.screen === 'recap', { limit: 60_000 });
  await pages('practice-recap');
  await press('to-title');

  await look('title');
  await visit('custom', 'hangar', null);
  await visit('licences', 'licences');
  await visit('rematch', 'rematches');
  await visit('range', 'range-gear', 'fire');
  await pilot.advance(30);
  await look('range');
  await toTitle();
  await visit('codex', 'codex', null);
  await visit('tab-upgrades', 'codex-upgrades', null);
  await visit('tab-synergies', 'codex-synergies', null);
  await visit('tab-enemies', 'codex-enemies');
  await visit('settings', 'settings', null);
  await visit('tab-display', 'settings-display', null);
  await visit('tab-controls', 'settings-controls');
  await visit('history', 'history', null);
  await visit('best-scores', 'bests', null);
  await visit('scoring', 'scoring');
  await press('back');
  await press('run-1');
  await waitForScreen(pilot, 'past-run');
  await pages('past-run');
  await pilot.reveal('watch');
  await visit('watch', 'viewer', null);
  await visit('viewer-rooms', 'route');
  await press('viewer-close');
  await press('back');
  await press('back');
  await press('start');
  await pilot.advance(20);
  await look('first-room');
}
