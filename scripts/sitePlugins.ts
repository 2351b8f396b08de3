import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import icons from 'unplugin-icons/vite';
import type { Plugin, PluginOption, Rolldown } from 'vite';

/** Lazy chunks that the game itself needs, and so the offline cache too. */
const OWN_CHUNKS = /^(game|boot|start|adapter|rolldown-runtime|preload-helper)$/;

/**
 * Puts everything that the game imports statically into two chunks: `boot`, which shows progress and faults, and `game`.
 * Left alone, the bundler would split each module that the inspector shares with the game into a request of its own.
 */
export function gameChunks(): Rolldown.OutputOptions {
  const closures = new Map<string, Set<string>>();
  const importedBy = (file: string, context: Rolldown.ChunkingContext): Set<string> => {
    const modules = closures.get(file) ?? new Set([join(process.cwd(), file).replaceAll('\\', '/')]);
    if (!closures.has(file))
      for (const id of modules) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) modules.add(imported);
    closures.set(file, modules);
    return modules;
  };
  return {
    chunkFileNames: ({ name }) => (OWN_CHUNKS.test(name) ? 'assets/[name]-[hash].js' : 'assets/extra/[name]-[hash].js'),
    assetFileNames: ({ names }) =>
      /HavokPhysics|chakra-petch/.test(names.join()) ? 'assets/[name]-[hash][extname]' : 'assets/extra/[name]-[hash][extname]',
    codeSplitting: {
      groups: [
        { name: (id, context) => (importedBy('src/main.ts', context).has(id) ? 'boot' : null), priority: 2 },
        { name: (id, context) => (importedBy('src/app/start.ts', context).has(id) ? 'game' : null), priority: 1 },
      ],
    },
  };
}

/** Makes `~icons/game-icons/NAME` import that icon's path, so that only the icons in use are shipped. */
export function gameIcons(): PluginOption {
  const pathOf = (svg: string): string => [...svg.matchAll(/ d="([^"]+)"/g)].map(([, path]) => `M0 0${path}`).join('');
  return icons({ compiler: { extension: 'js', compiler: (svg) => `export default ${JSON.stringify(pathOf(svg))}` } });
}

const EDITORS = /^@babylonjs\/(gui-|node-(geometry-|particle-|render-graph-)?)editor$/;

/** The inspector can open separate editors for node graphs and GUIs. The game has no use for them, and they are most of its size. */
export function withoutEditors(): Plugin {
  return {
    name: 'without-editors',
    enforce: 'pre',
    apply: 'build',
    resolveId: (id) => (EDITORS.test(id) ? `\0${id}` : null),
    load: (id) => (EDITORS.test(id.slice(1)) ? `throw new Error('${id.slice(1)} is only in "npm run dev"');` : null),
  };
}

/** Sites that show a link's preview want its picture's whole address, which only the host knows. */
export function linkPreview(site = process.env.SITE_URL): Plugin {
  const image = site ? new URL('preview.jpg', site.replace(/\/?$/, '/')).href : 'preview.jpg';
  return {
    name: 'link-preview',
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'meta', attrs: { property: 'og:image', content: image }, injectTo: 'head' }],
    },
  };
}

/** The licences ask that their notices travel with every copy of the site. */
export function shipNotices(): Plugin {
  return {
    name: 'ship-notices',
    apply: 'build',
    async generateBundle() {
      for (const fileName of ['LICENSE', 'THIRD-PARTY-NOTICES.md'])
        this.emitFile({ type: 'asset', fileName, source: await readFile(fileName) });
    },
  };
}

const COMPRESSIBLE = /\.(js|wasm|html|css)$/;

/** Writes a `.gz` beside each of the game's own files, for `tenth-gate` and any host that serves precompressed files. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    async writeBundle({ dir = 'dist' }) {
      for (const name of await readdir(dir, { recursive: true })) {
        if (COMPRESSIBLE.test(name) && !name.includes('extra'))
          await writeFile(join(dir, `${name}.gz`), gzipSync(await readFile(join(dir, name))));
      }
    },
  };
}
