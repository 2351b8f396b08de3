// Today's simulation beside the frozen one, on the same Commands.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { Game } from '../../src/sim/game';
import { Release1Game } from '../../src/sim/releases/release1/adapter';
import { checkpointOf } from '../../src/sim/releases/rules';
import { CommandLog } from '../../src/storage/recording/commandLog';
import { importRecording } from '../../src/storage/recording/recording';
import { havok } from '../support/havok';
import { readFixture, release1Fixtures } from '../support/recordings';

const RECORDINGS = ['contract', ...release1Fixtures('weapon-')];

/** The events as release 1 and today both give them: the hash depends on the shape of the state. */
const told = ({ events }) => events.map(({ hash, ...event }) => event);

// None of these runs meets one of the few rules that were changed on purpose, which docs/formats.md lists.
test.each(RECORDINGS)("the Commands of %s give release 1's events", (name) => {
  for (const room of importRecording(readFixture(`release-1/${name}.json`)).rooms) {
    const [old, now] = [new Release1Game(havok, room.checkpoint), new Game(havok, checkpointOf(room))];
    const log = CommandLog.decode(room);
    for (let tick = 0; tick < log.length; tick++) {
      for (const game of [old, now]) game.step(log.at(tick));
      if (!isDeepStrictEqual(told(now), told(old))) expect(told(now)).toEqual(told(old));
    }
    expect({ ...now.view.run.mech, memory: null }).toEqual({ ...old.view.run.mech, memory: null });
    for (const game of [old, now]) game.dispose();
  }
});
