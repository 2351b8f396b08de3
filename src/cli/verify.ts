import { readFile, stat } from 'node:fs/promises';
import { RULES_VERSION } from '../sim/run/state';
import { readJsonFile } from '../storage/format';
import { hasCurrentRules, importRecording, type Recording } from '../storage/recording/recording';
import { verifyRecording } from '../storage/recording/verify';
import { Flags, messageOf, UsageError } from './flags';
import { loadHavok } from './havok';

async function readRecording(path: string): Promise<Recording> {
  try {
    return importRecording(await readJsonFile((await stat(path)).size, () => readFile(path)));
  } catch (error) {
    throw new UsageError(`cannot verify ${JSON.stringify(path)}: ${messageOf(error)}`);
  }
}

export async function verify(args: string[]): Promise<number> {
  const [path] = new Flags(args, {}, 1).positionals;
  if (path === undefined) throw new UsageError('verify needs a recording: tenth-gate verify FILE');
  const recording = await readRecording(path);
  if (!hasCurrentRules(recording)) {
    console.log(`note: not all of this run was played under the present rules (version ${RULES_VERSION}), so it may differ`);
  }
  const verdict = verifyRecording(await loadHavok(), recording);
  if (!verdict.matches) {
    console.log(`diverges in sector ${verdict.room.sector}, room ${verdict.room.room}`);
    return 1;
  }
  console.log(`outcome   ${verdict.outcome ?? 'unfinished'}\nticks     ${verdict.ticks}\nhash      ${verdict.hash}`);
  return 0;
}
