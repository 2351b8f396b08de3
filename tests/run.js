// `npm test`: installs and builds what is missing, runs both suites, and ends with their joint count.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, ROOT } from '../scripts/workspace.js';

ensureBuilt('cli', 'site');
const folder = mkdtempSync(join(tmpdir(), 'tenth-gate-'));
const report = join(folder, 'report.json');
const total = { passed: 0, failed: 0 };

/** A skipped test counts as failed, and so does a suite that breaks down without naming a test. */
function runSuite(script, args, count) {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const { status } = spawnSync(process.execPath, [join(ROOT, 'node_modules', script), ...args], {
    cwd: ROOT,
    env,
    stdio: 'inherit',
  });
  const [passed, all] = existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : [0, 0];
  rmSync(report, { force: true });
  total.passed += passed;
  total.failed += Math.max(all - passed, status === 0 && passed > 0 ? 0 : 1);
}

runSuite('vitest/vitest.mjs', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`], (results) => [
  results.numPassedTests,
  results.numTotalTests,
]);
runSuite('@playwright/test/cli.js', ['test', '--reporter=list,json'], ({ stats }) => [
  stats.expected,
  stats.expected + stats.unexpected + stats.flaky + stats.skipped,
]);
rmSync(folder, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
