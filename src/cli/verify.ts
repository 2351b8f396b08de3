import { readFile, stat } from 'node:fs/promises';
import { loadRulesFor } from '../sim/releases/rules';
import { readJsonFile } from '../storage/jsonFile';
import { importRecording, type Recording } from '../storage/recording/recording';
import { verifyRecording } from '../storage/recording/verify';
import { loadHavok } from './havok';
import { scoreLine } from './simulate';
import { messageOf, UsageError } from './usage';

async function readRecording(path: string): Promise<Recording> {
  try {
    return importRecording(await readJsonFile((await stat(path)).size, () => readFile(path)));
  } catch (error) {
    throw new UsageError(`cannot verify ${JSON.stringify(path)}: ${messageOf(error)}`);
  }
}

export async function verify(path: string | undefined): Promise<void> {
  if (path === undefined) throw new UsageError('verify needs a recording: tenth-gate verify FILE');
  const recording = await readRecording(path);
  await loadRulesFor(recording.rooms);
  const verdict = verifyRecording(await loadHavok(), recording);
  if (verdict.matches)
    console.log(
      `outcome   ${verdict.outcome ?? 'unfinished'}\nticks     ${verdict.ticks}\nhash      ${verdict.hash}${verdict.result ? `\n${scoreLine(verdict.result)}` : ''}`,
    );
  else console.log(`diverges in sector ${verdict.room.sector}, room ${verdict.room.room}`);
  process.exitCode = verdict.matches ? 0 : 1;
}
