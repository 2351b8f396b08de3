import { readFileSync } from 'node:fs';
import { phone } from './support/pilot.js';
import {
  BASIC_CARDS,
  continueAtOffer,
  download,
  dropFile,
  fixture,
  restore,
  stored,
  untilSaved,
  waitForScreen,
} from './support/saves.js';
import { expect, press, simulate, test } from './support/test.js';
import { layoutFaults } from './support/tour.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (pilot) => pilot.page.evaluate(() => navigator.clipboard.readText());
const firstRoomSeconds = (query) => Number.parseInt(query.split('-')[3].slice(0, 2), 36);
const profileOf = async ({ page }) => JSON.parse((await stored(page, 'profile')).current.json);

async function die(pilot) {
  await pilot.until(({ screen }) => screen === 'recap', { bot: 'idle' });
  await pilot.advance(30);
}

async function openVerified(pilot, path) {
  await dropFile(await pilot.open(), readFileSync(path, 'utf8'));
  await waitForScreen(pilot, 'past-run');
  await expect.poll(async () => (await pilot.advance(0)) && pilot.text('proof')).toContain('Score verified');
}

test('a challenge plays on locked terms, says who leads, survives a reload, unlocks nothing, and is sent back', async ({
  pilot,
}) => {
  const summary = simulate(['--seed', 'dare', '--frame', 'tetrapod', '--weapon', 'flak', '--threat', '2', '--max-ticks', '4000']);
  const [, score] = summary.match(/^score +(\d+)/m);
  const [, query] = summary.match(/^challenge \?(.*)$/m);
  await pilot.open(query);
  expect(await pilot.advance(5)).toMatchObject({
    mode: 'live',
    challenge: { score: +score },
    player: { frame: 'tetrapod', weapons: [{ id: 'flak' }] },
  });
  expect(await pilot.text('banner-subtitle')).toContain('claimed');
  // A late start puts the player behind, however well the bot then plays.
  await pilot.advance(8 * 60, { draw: false });
  await pilot.until(({ phase }) => phase === 'exits', { bot: 'novice', step: 5 });
  const lead = await pilot.text('result-lead');
  await untilSaved(pilot, 60);
  await pilot.open();
  expect((await press(pilot, 'continue', 'resume')).challenge.score).toBe(+score);
  await die(pilot);
  expect(await pilot.text('verdict-title')).toBe('CHALLENGE LOST');
  expect(await pilot.text('challenge-note')).toContain('unlocks nothing');
  const { score: own } = await press(pilot, 'reply');
  expect(await profileOf(pilot)).toMatchObject({ licences: [], scores: {}, bests: { depth: 0 }, threatWon: -1 });
  const reply = new URL(await clipboard(pilot)).search.slice(1);
  expect(lead).toBe(`${firstRoomSeconds(reply) - firstRoomSeconds(query)} s BEHIND`);
  await pilot.open(reply);
  expect(await pilot.state()).toMatchObject({ seed: 'dare', challenge: { score: own } });
});

test('a challenge and its lent terms are still there after practice at the room that ended it', async ({ pilot }) => {
  const [, query] = simulate(['--seed', 'dare', '--frame', 'tetrapod', '--max-ticks', '2000']).match(/^challenge \?(.*)$/m);
  const { challenge } = await (await pilot.open(query)).state();
  await die(pilot);
  expect(await press(pilot, 'practise')).toMatchObject({ mode: 'practice', challenge: null });
  await die(pilot);
  expect(await pilot.control('verdict-title')).toBeUndefined();
  expect(await press(pilot, 'retry')).toMatchObject({ mode: 'live', challenge, player: { frame: 'tetrapod' } });
});

test('a challenge that is cut short says so, and offers its seed', async ({ pilot }) => {
  await pilot.open('seed=dare&challenge=2-30000-1z');
  expect(await pilot.text('question-text')).toMatch(/cut short.*"dare"/);
  expect(await press(pilot, 'confirm')).toMatchObject({ mode: 'live', seed: 'dare', challenge: null });
});

test('a recap gives a result to paste, a picture, and the last 10 seconds again', async ({ pilot, page }) => {
  await pilot.open('seed=brag');
  const { tick } = await pilot.until(({ room }) => room === 3, { bot: 'expert' });
  await pilot.until(`(state) => state.tick > ${tick + 400}`, { bot: 'expert' });
  await die(pilot);
  const { final } = JSON.parse(readFileSync(await download(pilot, 'export'), 'utf8'));
  const shown = await Promise.all(
    ['score-value', 'grades-1-1-text', 'grades-1-2-text', 'grades-1-3-text'].map((name) => pilot.text(`summary-${name}`)),
  );
  const { score } = await press(pilot, 'share', 'copy-result');
  const lines = (await clipboard(pilot)).split('\n');
  expect(lines).toEqual([
    expect.stringContaining(score.toLocaleString('en')),
    expect.any(String),
    expect.stringMatching(/^Sector 1: [SA-D] [SA-D]$/),
    expect.stringContaining('?seed=brag&challenge='),
  ]);
  expect(shown).toEqual([score.toLocaleString('en'), ...lines[2].split(' ').slice(2), undefined]);
  await pilot.advance(25);
  const picture = readFileSync(await download(pilot, 'picture'));
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20), picture.length > 50_000]).toEqual([1200, 630, true]);
  await page.evaluate(() =>
    Object.assign(navigator, { canShare: () => true, share: async (data) => Object.assign(window, { shared: data }) }),
  );
  await press(pilot, 'picture');
  await expect.poll(() => page.evaluate(() => window.shared?.files[0].type)).toBe('image/png');
  const again = await press(pilot, 'back', 'rewind');
  expect([again.mode, again.paused, again.room, again.tick]).toEqual(['practice', true, 3, final.tick - 600]);
});

test('a recap names the best scores that its run holds, and a worse run none', async ({ pilot }) => {
  const dieIn = async (room) => {
    await pilot.until(`(state) => state.room === ${room}`, { bot: 'expert' });
    await die(pilot);
    return pilot.text('best-note');
  };
  await pilot.open('seed=brag');
  expect(await dieIn(1)).toBeUndefined();
  await press(pilot, 'retry');
  expect(await dieIn(3)).toBe('Your best: BIPED, Threat level 0');
  await press(pilot, 'retry');
  expect(await dieIn(2)).toBeUndefined();
  await press(pilot, 'to-title', 'daily');
  expect(await dieIn(2)).toMatch(/^Your best: DAILY CONTRACT [\d-]+$/);
});

test('the picture shows the mech in its own light, without the GUI, and leaves the screen as it was', {
  tag: '@pictures',
}, async ({ pilot, page }) => {
  await pilot.open('seed=brag&frame=heavy');
  await die(pilot);
  await press(pilot, 'share');
  await pilot.advance(25);
  const { x, y } = await pilot.centre('picture');
  await page.mouse.move(x, y);
  const controls = await pilot.advance(0).then(() => pilot.controls());
  const size = () => page.locator('#game').evaluate(({ width, height }) => [width, height]);
  const before = await size();
  const picture = readFileSync(await download(pilot, 'picture'));
  expect([await size(), await pilot.controls()]).toEqual([before, controls]);
  const [mech, corner] = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const brightShare = (...area) => {
      const { data } = pen.getImageData(...area);
      return data.filter((value, i) => i % 4 === 1 && value > 110).length / (data.length / 4);
    };
    // The bars would be in the corner.
    return [brightShare(230, 220, 200, 280), brightShare(0, 0, 200, 100)];
  }, picture.toString('latin1'));
  expect(mech).toBeGreaterThan(0.15);
  expect(corner).toBe(0);
});

test("a friend's file is verified, sought by its timeline, and raced as a ghost; an edited one is not", async ({
  pilot,
  page,
}, info) => {
  const path = info.outputPath('friend.json');
  simulate(['--seed', 'friend', '--bot', 'novice', '--max-ticks', '5000', '--record', path]);
  const file = JSON.parse(readFileSync(path, 'utf8'));
  const proof = async (recording) => {
    await dropFile(pilot, JSON.stringify(recording));
    await waitForScreen(pilot, 'past-run');
    await expect.poll(async () => (await pilot.advance(0)) && pilot.text('proof')).not.toContain('Verifying');
    return pilot.text('proof');
  };
  await pilot.open();
  expect(
    await proof({ ...file, startedAt: 1, final: { ...file.final, scored: { ...file.final.scored, score: 99_999 } } }),
  ).toContain('Not verified');
  await press(pilot, 'back');
  expect(await proof(file)).toContain('Score verified');

  await press(pilot, 'watch', 'viewer-play');
  const names = (await pilot.controls()).map(({ name }) => name);
  expect(['room', 'hit'].map((kind) => names.some((name) => name.startsWith(`timeline-${kind}`)))).toEqual([true, true]);
  const { tick } = (await press(pilot, 'timeline')).playback;
  expect(Math.abs(tick - 2500)).toBeLessThan(20);
  expect((await pilot.press('ArrowLeft')).playback.tick).toBe(tick - 300);

  await press(pilot, 'viewer-close', 'race');
  const { ghost, player, challenge } = await pilot.advance(300);
  expect([Math.hypot(ghost.x - player.x, ghost.z - player.z) > 1, challenge.score]).toEqual([true, file.final.scored.score]);
  expect(await page.evaluate(() => window.tenthGate.scene.getMeshByName('standard ghost').isVisible)).toBe(true);
});

for (const [frame, earns] of [
  ['standard', true],
  ['tetrapod', false],
])
  test(`a race against a ghost in the ${frame} frame earns ${earns ? 'what any run does' : 'nothing, as that is lent'}`, async ({
    pilot,
  }, info) => {
    const path = info.outputPath('friend.json');
    simulate(['--seed', 'licence', '--frame', frame, '--max-ticks', '600', '--record', path]);
    await openVerified(pilot, path);
    await press(pilot, 'race');
    const { offer } = await pilot.until(({ objective, phase }) => objective.kind === 'duel' && phase === 'reward', {
      bot: 'expert',
    });
    // The cards that it has met are stored together with what the duel earned.
    await expect.poll(async () => (await profileOf(pilot)).seen).toEqual(expect.arrayContaining(offer.cards.map(({ id }) => id)));
    const { licences, bests } = await profileOf(pilot);
    expect([licences.includes('scattergun'), bests.depth > 1]).toEqual([earns, earns]);
  });

test('a duel earns a licence, whose weapon the hangar keeps for the range and the next run', async ({ pilot }) => {
  await pilot.open('seed=licence');
  await pilot.until(({ objective, phase }) => objective.kind === 'duel' && phase === 'reward', { bot: 'expert' });
  expect(await pilot.text('notice-text')).toContain('SCATTERGUN');
  await press(pilot, 'pause', 'to-title', 'custom', 'weapon-less');
  expect(await pilot.text('weapon-problem')).toContain('Locked');
  await press(pilot, 'weapon-more', 'weapon-more', 'range', 'gear-autocannon', 'gear-autocannon', 'fire');
  expect((await pilot.until(({ tick }) => tick > 400, { bot: 'expert' })).player.weapons).toEqual([
    { id: 'autocannon', level: 2 },
  ]);
  expect(Number.parseInt(await pilot.text('objective-bar-text'), 10)).toBeGreaterThan(40);
  await pilot.open();
  expect((await press(pilot, 'start', 'confirm')).player.weapons).toEqual([{ id: 'scattergun', level: 1 }]);
  // The daily contract has everyone's weapon, and the run after it the player's own again.
  expect((await press(pilot, 'pause', 'to-title', 'daily', 'confirm')).player.weapons[0].id).toBe('autocannon');
  await die(pilot);
  expect((await press(pilot, 'restart')).player.weapons[0].id).toBe('scattergun');
});

test('the pause menu counts towards the licences of a run that earns them, and its recap names what it earned before a reload too', async ({
  pilot,
}) => {
  const figures = async () => (await pilot.controls()).filter(({ name }) => /^licence-.*-feat-value$/.test(name));
  await pilot.open('seed=licence');
  await pilot.until(({ objective, phase }) => objective.kind === 'duel' && phase === 'reward', { bot: 'expert' });
  await press(pilot, 'pause', 'licences');
  expect((await figures())[0].text).toMatch(/^[1-9]\d*\/\d+$/);
  await untilSaved(pilot);
  await press(await pilot.open(), 'continue', 'abandon', 'confirm');
  await pilot.advance(25);
  await pilot.reveal('summary-licences');
  expect(await pilot.text('licences-earned')).toContain('SCATTERGUN');
  await press(pilot, 'practise', 'pause', 'licences');
  expect([(await pilot.state()).screen, await figures()]).toEqual(['licences', []]);
});

test('the hangar keeps an open threat level, which it, NEW RUN and the first banner name, and the daily ignores', async ({
  pilot,
  page,
}) => {
  const backup = JSON.parse(fixture('backup-v2.json'));
  backup.profile.threatWon = 1;
  await restore(await pilot.open(), backup);
  await press(pilot, 'custom', 'threat-more', 'threat-more', 'threat-more', 'back');
  await expect.poll(async () => JSON.parse((await stored(page, 'settings')).current.json).threat).toBe(2);
  await pilot.open('lang=en');
  expect(await pilot.text('start-text')).toMatch(/^NEW RUN · THREAT\s2$/);
  await press(pilot, 'daily', 'confirm');
  expect(await pilot.text('banner-subtitle')).not.toContain('THREAT');
  await press(pilot, 'pause', 'to-title', 'custom');
  expect(await pilot.text('hangar-title')).toMatch(/THREAT\s2$/);
  await press(pilot, 'back', 'start', 'confirm');
  expect(await pilot.text('banner-subtitle')).toMatch(/THREAT\s2$/);
});

test("DAILY CONTRACT does not take a saved run of its seed on other terms for the day's", async ({ pilot, page }) => {
  await page.clock.setFixedTime('2027-03-01T12:00:00Z');
  const backup = JSON.parse(fixture('backup-v2.json'));
  backup.profile.threatWon = 1;
  await restore(await pilot.open(), backup);
  await press(await pilot.open('seed=daily-2027-03-01&threat=2'), 'confirm');
  expect(await pilot.advance(100)).toMatchObject({ mode: 'live', seed: 'daily-2027-03-01' });
  expect((await press(pilot, 'pause', 'to-title', 'daily', 'confirm')).tick).toBeLessThan(100);
  expect(await pilot.text('banner-subtitle')).not.toContain('THREAT');
});

test('a rematch keeps its best time, which then runs as a ghost', async ({ pilot, page }) => {
  await pilot.open('seed=rematch-me');
  await pilot.until(({ boss }) => boss !== null, { bot: 'expert' });
  const { bossId } = (await pilot.advance(5)).boss;
  expect(await press(pilot, 'pause', 'to-title', 'custom', 'rematch', `rematch-${bossId}`)).toMatchObject({
    mode: 'rematch',
    ghost: null,
  });
  // A bot's fight sets no time, so the mech is handed back as the boss falls.
  await pilot.until(({ boss }) => boss.hp <= 0, { bot: 'expert', step: 5 });
  await pilot.until(({ screen }) => screen === 'rematch-result');
  expect(await pilot.text('rematch-result-title')).toBe('NEW BEST TIME');
  await expect.poll(async () => Object.keys((await profileOf({ page })).rematches)).toEqual([bossId]);
  await pilot.advance(30);
  await press(pilot, 'restart');
  expect((await pilot.advance(30)).ghost).not.toBeNull();
});

test("a friend's rematch is raced against a clock, offers no link to a contract, and ends in a verdict but no best time", async ({
  pilot,
}, info) => {
  const path = info.outputPath('rematch.json');
  const give = 'autocannon,autocannon,autocannon,hotLoads,hotLoads';
  simulate(['--seed', 'rematch', '--boss', 'CHASER', '--give', give, '--bot', 'expert', '--sectors', '1', '--record', path]);
  await openVerified(pilot, path);
  expect(await press(pilot, 'retry')).toMatchObject({ mode: 'rematch', room: 11, challenge: null });
  await openVerified(pilot, path);
  const { challenge } = await press(pilot, 'race');
  await pilot.advance(130);
  expect(await pilot.text('track-mark')).toBe('TIME 0:02');
  await die(pilot);
  expect([await pilot.text('restart-text'), await pilot.control('retry')]).toEqual(['AGAIN', undefined]);
  expect(await pilot.control('summary-seed')).toBeUndefined();
  await pilot.reveal('copy-link');
  expect((await pilot.control('copy-link')).kind).not.toBe('button');
  await press(pilot, 'share', 'copy-result');
  expect(await clipboard(pilot)).toMatch(/^TENTH GATE[^?]*$/);
  await press(pilot, 'back', 'rewind', 'resume');
  await die(pilot);
  expect(await pilot.press('r')).toMatchObject({ mode: 'rematch', challenge });
  await pilot.until(({ boss }) => boss?.hp <= 0, { bot: 'expert', step: 5 });
  await pilot.until(({ screen }) => screen === 'rematch-result');
  expect(await pilot.text('rematch-result-title')).toBe('REMATCH WON');
  expect(await pilot.text('rematch-foreign')).toContain('no best time');
  expect(await pilot.text('result-lead')).toMatch(/AHEAD|BEHIND|LEVEL/);
  const { viewport } = phone(568, 320);
  await pilot.page.setViewportSize(viewport);
  await pilot.advance(30);
  expect(layoutFaults(await pilot.controls(), viewport)).toEqual([]);
  const { final } = JSON.parse(readFileSync(await download(pilot, 'export'), 'utf8'));
  expect(await pilot.text('verdict-scores')).toContain(`${final.scored.score.toLocaleString('en')} against`);
  expect((await press(pilot, 'to-title')).screen).toBe('hangar');
});

test('the extra wave and the black market are worked from the console', async ({ pilot }) => {
  await pilot.open('seed=stakes&room=4&objective=clear&invulnerable');
  const { offer } = await pilot.clearRoom();
  expect(await press(pilot, 'extra-wave', 'confirm')).toMatchObject({ phase: 'combat', screen: null });
  expect(await pilot.clearRoom()).toMatchObject({ screen: 'console', offer });
  expect(await pilot.control('extra-wave')).toBeUndefined();
  await pilot.open();
  await continueAtOffer(pilot, BASIC_CARDS, { room: 4, kind: 'market' });
  const { player: before } = await press(pilot, 'card-3', 'confirm');
  const { player } = await press(pilot, 'stock-1-hull', 'confirm');
  expect([before.hullMax - player.hullMax, player.upgrades.length - before.upgrades.length]).toEqual([12, 1]);
});
