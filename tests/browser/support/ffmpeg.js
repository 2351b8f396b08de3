import { spawnSync } from 'node:child_process';

/** Runs ffmpeg, which may overwrite its output, and returns what it reports. */
export function ffmpeg(flags, input) {
  const { error, status, stderr } = spawnSync('ffmpeg', ['-y', ...flags], { input });
  if (error || status !== 0) throw new Error(`ffmpeg failed: ${stderr ?? error.message}`);
  return String(stderr);
}
