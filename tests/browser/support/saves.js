import { readFileSync } from 'node:fs';
import { expect as impatient } from '@playwright/test';

/** The screenshot script and the benchmark use these helpers too, and have no test runner to set a limit. */
const expect = impatient.configure({ timeout: 60_000 });

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

/** `content` is the file's text, or a number of zero bytes. */
export function dropFile(pilot, ...contents) {
  return pilot.page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    for (const content of contents)
      dataTransfer.items.add(new File([typeof content === 'number' ? new Uint8Array(content) : content], 'dropped.json'));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, contents);
}

/** Presses a button that saves a file, and returns the file's path. */
export async function download(pilot, button) {
  await pilot.reveal(button);
  const [file] = await Promise.all([pilot.page.waitForEvent('download'), pilot.click(button)]);
  return file.path();
}

/** From the title screen, imports a backup and waits until its run is stored and on offer. */
export async function restore(pilot, backup) {
  await dropFile(pilot, JSON.stringify(backup));
  await waitForScreen(pilot, 'question');
  await pilot.click('confirm');
  await expect.poll(async () => (await savedRun(pilot.page))?.startedAt, { intervals: [50] }).toBe(backup.save.startedAt);
  // The notice comes last, and can move the buttons.
  for (const name of ['notice', 'continue'])
    await expect.poll(async () => (await pilot.advance(0)) && pilot.control(name)).toBeDefined();
}

export async function savedRun(page) {
  const run = await stored(page, 'run');
  return run && JSON.parse(run.current.json);
}

/** Waits until the stored run is at most `ticksBehind` the one in play. */
export async function untilSaved(pilot, ticksBehind = 0) {
  const { tick } = await pilot.state();
  await expect
    .poll(async () => (await savedRun(pilot.page))?.final.tick ?? -Infinity, { intervals: [30] })
    .toBeGreaterThanOrEqual(tick - ticksBehind);
}

/** Waits for something that the game does off its clock, such as reading a file. */
export async function waitForScreen(pilot, name) {
  await pilot.page.waitForFunction((name) => window.tenthGate.state().screen === name, name, { polling: 30 });
  return pilot.advance(0);
}

/** From the title screen, puts the player back into a save that release 1 wrote. */
export async function continueRelease1(pilot, name) {
  await restore(pilot, { ...JSON.parse(fixture('backup-v1.json')), save: JSON.parse(fixture(`release-1/save-${name}.json`)) });
  return pilot.click('continue');
}

/** From the title screen, puts the player at a checkpoint of today's rules, and lets the run go on. */
export async function continueToday(pilot, { mech = {}, settings = {}, ...run }) {
  const backup = JSON.parse(fixture('backup-v2.json'));
  const room = backup.save.rooms.at(-1);
  Object.assign(room.checkpoint, { wonRoom: null, objective: run.kind === 'boss' ? 'boss' : 'clear' }, run);
  Object.assign(room.checkpoint.mech, mech);
  Object.assign(backup.settings, settings, { keys: { ...backup.settings.keys, ...settings.keys } });
  Object.assign(backup.save, { startedAt: Date.now(), rooms: [room] });
  await restore(pilot, backup);
  await pilot.click('continue');
  await pilot.advance(430, { draw: false });
  return pilot.press('Escape').then(() => pilot.advance(30));
}

/** From the title screen, puts the player into a cleared room of the given kind, with these three cards on offer. */
export function continueAtOffer(pilot, cards, run = {}) {
  const offer = {
    kind: run.kind === 'boss' ? 'boss' : 'room',
    cards: cards.map(([kind, id]) => ({ kind, id, odds: 0.5 })),
    rerolls: 0,
  };
  return continueToday(pilot, { ...run, wonRoom: { offer, atVictory: false, x: 0, z: -8 } });
}

export const BASIC_CARDS = ['hull', 'armor', 'fuel'].map((id) => ['basic', id]);

export const LOADED_MECH = {
  hull: 400,
  hullMax: 900,
  parts: 135,
  weapons: [
    { id: 'gravityMortar', level: 4 },
    { id: 'seekerSwarm', level: 4 },
    { id: 'pulseLaser', level: 5 },
    { id: 'flak', level: 1 },
  ],
  upgrades: ['hotLoads', 'ram', 'reactive', 'thermalShock', 'secondWind', 'incendiary'].map((id) => ({ id, stacks: 1 })),
};

/**
 * From the title screen, puts the player at any checkpoint, paused: it imports the backup fixture with its save edited.
 * The edit makes the save's hash wrong, so the game starts that room over.
 */
export async function continueFrom(pilot, { mech = {}, settings = {}, ...run }) {
  const backup = JSON.parse(fixture('backup-v1.json'));
  const room = backup.save.rooms.at(-1);
  Object.assign(room.checkpoint, run);
  Object.assign(room.checkpoint.mech, mech);
  Object.assign(backup.settings, settings);
  backup.save.startedAt = Date.now();
  await restore(pilot, backup);
  await pilot.click('continue');
  // Lets the notices pass.
  return pilot.advance(430);
}

/** Reads or rewrites what the game keeps under a key of its database. `edit` runs in the page. */
export function stored(page, key, edit) {
  return page.evaluate(
    ([key, source]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('tenth-gate');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('data', 'readwrite');
          const request = transaction.objectStore('data').get(key);
          request.onsuccess = () =>
            source && transaction.objectStore('data').put(new Function(`return ${source}`)()(request.result), key);
          transaction.oncomplete = () => resolve(request.result);
        };
      }),
    [key, edit && String(edit)],
  );
}
