import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { ACTIONS, AIM_LIMIT, type Command, idleCommand, MOVE_STEPS } from '../../sim/command';
import { DataError } from '../dataError';

/** Numbers per tick: moveX, moveZ, aimX, aimZ, buttons, action, value, target. */
const FIELDS = 8;
const FIELD_RANGES: readonly (readonly [number, number])[] = [
  [-MOVE_STEPS, MOVE_STEPS],
  [-MOVE_STEPS, MOVE_STEPS],
  [-AIM_LIMIT, AIM_LIMIT],
  [-AIM_LIMIT, AIM_LIMIT],
  [0, 3],
  [0, ACTIONS.length - 1],
  [0, 100],
  [0, 100],
];
const BYTES_PER_TICK = FIELDS * 2;
/** Deflate grows data about a thousandfold at most, so a chunk this size cannot unpack far past the limit. */
const INFLATE_CHUNK_BYTES = 2048;

function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let start = 0; start < packed.length; start += INFLATE_CHUNK_BYTES) {
    stream.push(packed.subarray(start, start + INFLATE_CHUNK_BYTES), start + INFLATE_CHUNK_BYTES >= packed.length);
  }
  if (filled !== size) throw new RangeError('Too few bytes');
  return bytes;
}

/** One room's Commands, one for each tick. */
export class CommandLog {
  private values = new Int16Array(FIELDS * 4096);
  private readonly scratch = idleCommand();
  length = 0;

  /** Throws `DataError` unless `text` holds exactly `ticks` valid Commands. */
  static decode(text: string, ticks: number): CommandLog {
    let bytes: Uint8Array;
    try {
      bytes = inflateExactly(strToU8(atob(text), true), ticks * BYTES_PER_TICK);
    } catch {
      throw new DataError('badCommands');
    }
    const log = new CommandLog();
    log.values = new Int16Array(FIELDS * (ticks + 1));
    log.length = ticks;
    FIELD_RANGES.forEach(([min, max], field) => {
      let value = 0;
      for (let tick = 0; tick < ticks; tick++) {
        const zigzag = (bytes[2 * field * ticks + tick] as number) | ((bytes[(2 * field + 1) * ticks + tick] as number) << 8);
        value += (zigzag >> 1) ^ -(zigzag & 1);
        if (value < min || value > max) throw new DataError('badCommands');
        log.values[tick * FIELDS + field] = value;
      }
    });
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
}
