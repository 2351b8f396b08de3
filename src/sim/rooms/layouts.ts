import { type Layout, parseLayout } from './layout';

const FILES = import.meta.glob<string>('../../../assets/rooms/*/*.txt', { query: '?raw', import: 'default', eager: true });

const byFolder = new Map<string, Layout[]>();
for (const [path, text] of Object.entries(FILES).sort(([a], [b]) => (a < b ? -1 : 1))) {
  const file = path.slice(path.indexOf('assets/'));
  const folder = file.split('/')[2] ?? '';
  const layout = parseLayout(file, text, folder === 'combat' ? 'combat' : 'arena');
  byFolder.set(folder, [...(byFolder.get(folder) ?? []), layout]);
}

/** The layouts of `assets/rooms/<folder>/`: `combat`, or a boss type in lower case. */
export function layoutsIn(folder: string): readonly Layout[] {
  const layouts = byFolder.get(folder);
  if (!layouts) throw new Error(`assets/rooms/${folder}/ holds no layout`);
  return layouts;
}
