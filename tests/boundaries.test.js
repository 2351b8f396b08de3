// The rules of docs/architecture.md on what each folder may import, call and write. Biome checks for import cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

function sourcesIn(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(join('src', folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join('src', folder, name))
      .map((path) => ({ path, code: readFileSync(path, 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, '') })),
  );
}

/** A package's name, or the folder of `src/` that an import leads to. */
function importsOf({ path, code }) {
  return [...code.matchAll(/(?:from |import[ (])'([^']+)'/g)].map(([, target]) =>
    target.startsWith('.') ? relative('src', join(dirname(path), target)).split(sep)[0] : target,
  );
}

const matches = (sources, pattern) =>
  sources.flatMap(({ path, code }) => (code.match(pattern) ?? []).map((found) => `${path}: ${found}`));

const UNSTABLE =
  /\bMath\.(?!(?:abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc|PI)\b)\w+|\bMath\b(?!\.)|\*\*|\b(?:Date|performance|crypto|Intl|localeCompare|setTimeout|setInterval)\b/g;
const HOST = /\b(?:window|document|navigator|globalThis|localStorage|process)\b/g;
const STATE = '(?:world|run|mech|player|enemy|boss|unit|shot|shots|prop|hazard|pickup|offer|card|tally|loadout|event)';
const CHANGE = String.raw`\s*(?:[-+*/|&?]*=(?![=>])|\+\+|--|\.(?:push|pop|shift|unshift|splice|sort|reverse|fill)\()`;
const WRITE = new RegExp(
  String.raw`(?<!this\.)\b${STATE}(?:\.\w+|\[[^\]]+\])+${CHANGE}|(?:\+\+|--|Object\.assign\()${STATE}\b|\.(?:physics|random)\.`,
  'g',
);
/** They change what they are given, so the views may use them only on a preview's copy. */
const MUTATOR =
  /\b(?:hurt|spawn|award|repair|apply|step|open|knock)(?:Enemy|Player|Weapon|Hull|Card|Choice|Offer)\((?!copy)|\bbuy\((?!copy)/g;

test.each([
  ['sim', /^(sim|pure-rand\/.*|@babylonjs\/havok)$/],
  ['bots', /^(bots|sim)$/],
  ['storage', /^(storage|sim|valibot|fflate|idb-keyval)$/],
  ['input', /^(input|sim|storage)$/],
  ['audio', /^(audio|sim|zzfx)$/],
  ['render', /^(render|sim|@babylonjs\/core\/.+)$/],
  ['ui', /^(ui|sim|input|storage|\.\.|@mdi\/js|@babylonjs\/(core|gui)\/.+)$/],
])('%s imports only what it may', (folder, allowed) => {
  const imports = sourcesIn(folder).flatMap((source) => importsOf(source).map((target) => [source.path, target]));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(([, target]) => !allowed.test(target))).toEqual([]);
});

test("nothing imports Babylon's core or GUI from the root", () => {
  expect(matches(sourcesIn('.'), /'@babylonjs\/(core|gui)'/g)).toEqual([]);
});

test('the simulation and the bots use no clock, no host, and no maths that differs between engines', () => {
  expect([UNSTABLE, HOST].flatMap((pattern) => matches(sourcesIn('sim', 'bots'), pattern))).toEqual([]);
});

test('the scene, the GUI, the sound and the bots never write the state', () => {
  const sources = sourcesIn('render', 'ui', 'audio', 'bots');
  expect(
    [WRITE, MUTATOR].flatMap((pattern) => matches(sources, pattern)).filter((found) => !/bots.*\.random\.$/.test(found)),
  ).toEqual([]);
});

test.each([
  [UNSTABLE, ['Math.sin(x)', 'Math.random()', 'const { hypot } = Math;', 'x ** 2', 'Date.now()']],
  [HOST, ['window.innerWidth']],
  [
    WRITE,
    [
      'world.run.mech.hull = 1',
      'enemy.hp -= 1',
      'world.enemies.sort(by)',
      'Object.assign(player.facing, to)',
      'world.random.int(0, 1)',
    ],
  ],
  [MUTATOR, ['applyCard(run.mech, card, 0)', 'buy(mech, service)']],
])('rule %# catches what it is meant to', (pattern, samples) => {
  expect(samples.filter((code) => !code.match(pattern))).toEqual([]);
});
