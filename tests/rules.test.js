// What the linter and the type checker cannot see: maths that differs between engines, and GLSL that is undefined.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function matchesIn(folders, pattern) {
  const paths = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  return paths
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => {
      const code = readFileSync(path, 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, '');
      return (code.match(pattern) ?? []).map((found) => `${path}: ${found}`);
    });
}

const UNSTABLE =
  /\bMath\.(?!(?:abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc|PI)\b)\w+|\bMath\b(?!\.)|\*\*|\blocaleCompare\b/g;
/** `smoothstep` is undefined for reversed edges, and `pow` for a negative base. The shaders have `ease`, and multiply. */
const UNDEFINED_GLSL = /\bsmoothstep\(|\bpow\((?!max\(|clamp\()/g;

test.each([
  [['src/sim', 'src/bots'], UNSTABLE, ['Math.sin(x)', 'Math.random()', 'const { hypot } = Math;', 'x ** 2']],
  [['src/render'], UNDEFINED_GLSL, ['smoothstep(1.0, 0.8, y)', 'pow(1.0 - front, 2.0)']],
])('%s holds no %s', (folders, pattern, samples) => {
  expect([matchesIn(folders, pattern), samples.filter((code) => !code.match(pattern))]).toEqual([[], []]);
});
