import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { ACTIONS, type Command, idleCommand } from '../../sim/core/command';
import { DataError } from '../dataError';

/** Numbers per tick: moveX, moveZ, aimX, aimZ, buttons, action, value, target. These ranges are part of the format. */
const FIELDS = 8;
const FIELD_RANGES: readonly (readonly [number, number])[] = [
  [-16, 16],
  [-16, 16],
  [-640, 640],
  [-640, 640],
  [0, 3],
  [0, 12],
  [0, 100],
  [0, 100],
];
const ACTION_FIELD = 5;
/** Rules 1 knew no later action. */
const LAST_ACTION_1 = 9;
const BYTES_PER_TICK = FIELDS * 2;
/** Deflate grows data about a thousandfold at most, so a chunk this size cannot unpack far past the limit. */
const INFLATE_CHUNK_BYTES = 2048;

/** Unpacks into `space`, and returns the part of it that was filled. Throws if there is too little. */
function inflateInto(space: Uint8Array, packed: Uint8Array): Uint8Array {
  let filled = 0;
  const stream = new Inflate((chunk) => {
    space.set(chunk, filled);
    filled += chunk.length;
  });
  for (let start = 0; start < packed.length; start += INFLATE_CHUNK_BYTES) {
    stream.push(packed.subarray(start, start + INFLATE_CHUNK_BYTES), start + INFLATE_CHUNK_BYTES >= packed.length);
  }
  return space.subarray(0, filled);
}

/** One room's Commands, one for each tick. */
export class CommandLog {
  private values = new Int16Array(FIELDS * 2048);
  private readonly scratch = idleCommand();
  length = 0;

  /** Throws `DataError` unless the blocks hold exactly `ticks` valid Commands. */
  static decode({
    commands,
    ticks,
    rules,
  }: {
    readonly commands: readonly string[];
    readonly ticks: number;
    readonly rules?: number;
  }): CommandLog {
    const log = new CommandLog();
    try {
      const space = new Uint8Array(ticks * BYTES_PER_TICK);
      log.values = new Int16Array(FIELDS * (ticks + 1));
      for (const block of commands)
        log.append(inflateInto(space.subarray(log.length * BYTES_PER_TICK), strToU8(atob(block), true)));
    } catch {
      throw new DataError('badCommands');
    }
    const isTooNew = (value: number, i: number): boolean => i % FIELDS === ACTION_FIELD && value > LAST_ACTION_1;
    if (log.length !== ticks || (rules === 1 && log.values.some(isTooNew))) throw new DataError('badCommands');
    return log;
  }

  push(command: Readonly<Command>): void {
    if ((this.length + 1) * FIELDS > this.values.length) {
      const grown = new Int16Array(this.values.length * 2);
      grown.set(this.values);
      this.values = grown;
    }
    const { values } = this;
    const start = this.length++ * FIELDS;
    values[start] = command.moveX;
    values[start + 1] = command.moveZ;
    values[start + 2] = command.aimX;
    values[start + 3] = command.aimZ;
    values[start + 4] = (command.fire ? 1 : 0) | (command.boost ? 2 : 0);
    values[start + 5] = ACTIONS.indexOf(command.action);
    values[start + 6] = command.value;
    values[start + 7] = command.target;
  }

  /** The Command at `tick`, in an object that the next call reuses. */
  at(tick: number): Readonly<Command> {
    const { values, scratch } = this;
    const start = tick * FIELDS;
    const buttons = values[start + 4] ?? 0;
    scratch.moveX = values[start] ?? 0;
    scratch.moveZ = values[start + 1] ?? 0;
    scratch.aimX = values[start + 2] ?? 0;
    scratch.aimZ = values[start + 3] ?? 0;
    scratch.fire = (buttons & 1) !== 0;
    scratch.boost = (buttons & 2) !== 0;
    scratch.action = ACTIONS[values[start + 5] ?? 0] ?? 'none';
    scratch.value = values[start + 6] ?? 0;
    scratch.target = values[start + 7] ?? 0;
    return scratch;
  }

  /** Each field's changes from tick to tick are small and lie side by side, which is what lets them deflate. */
  encode(): string {
    const { length: ticks, values } = this;
    const bytes = new Uint8Array(ticks * BYTES_PER_TICK);
    for (let field = 0; field < FIELDS; field++) {
      let previous = 0;
      for (let tick = 0; tick < ticks; tick++) {
        const value = values[tick * FIELDS + field] as number;
        const zigzag = ((value - previous) << 1) ^ ((value - previous) >> 31);
        bytes[2 * field * ticks + tick] = zigzag & 0xff;
        bytes[(2 * field + 1) * ticks + tick] = zigzag >> 8;
        previous = value;
      }
    }
    return btoa(strFromU8(deflateSync(bytes, { level: 4, mem: 4 }), true));
  }

  private append(bytes: Uint8Array): void {
    const ticks = bytes.length / BYTES_PER_TICK;
    if (!Number.isInteger(ticks)) throw new RangeError('A block ends in the middle of a tick');
    const { values, length } = this;
    FIELD_RANGES.forEach(([min, max], field) => {
      let value = 0;
      for (let tick = 0; tick < ticks; tick++) {
        const zigzag = (bytes[2 * field * ticks + tick] as number) | ((bytes[(2 * field + 1) * ticks + tick] as number) << 8);
        value += (zigzag >> 1) ^ -(zigzag & 1);
        if (value < min || value > max) throw new RangeError('A Command is out of range');
        values[(length + tick) * FIELDS + field] = value;
      }
    });
    this.length += ticks;
  }
}
