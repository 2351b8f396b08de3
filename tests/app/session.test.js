import { expect, onTestFinished, test } from 'vitest';
import { Session } from '../../src/app/session';
import { CATALOG } from '../../src/sim/catalog';
import { choice, idleCommand } from '../../src/sim/core/command';
import { resume } from '../../src/storage/recording/resume';
import { verifyRecording } from '../../src/storage/recording/verify';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { havok } from '../support/havok';
import { record } from '../support/recordings';

test('waiting at the cards stops being recorded after a minute, and the next press is heard', () => {
  const { recorder } = resume(
    havok,
    record({}, (world) => world.offer),
  );
  onTestFinished(() => recorder.game.dispose());
  const session = new Session('live', recorder);
  const { tick } = session.view.run;
  for (let i = 0; i < 20_000; i++) session.step(idleCommand(), DEFAULT_SETTINGS);
  expect(session.view.run.tick - tick).toBe(3600);
  session.choose(choice('card', 0));
  session.step(idleCommand(), DEFAULT_SETTINGS);
  expect([session.view.phase, verifyRecording(havok, recorder.recording()).matches]).toEqual(['exits', true]);
});

test('the clock stands while the victory is read, so the recap has the time of the win', () => {
  const give = ['railgun', ...Object.keys(CATALOG.upgrades).slice(0, 100)];
  const won = record({ sector: 3, room: 11, give, invulnerable: true }, (world) => world.atVictory);
  const { recorder } = resume(havok, won);
  onTestFinished(() => recorder.game.dispose());
  const session = new Session('live', recorder);
  for (let i = 0; i < 2000; i++) session.step(idleCommand(), DEFAULT_SETTINGS);
  session.choose(choice('retire'));
  session.step(idleCommand(), DEFAULT_SETTINGS);
  expect([session.view.outcome, session.view.run.tick]).toEqual(['won', won.final.tick + 1]);
});
