import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { gameChunks, gameIcons, linkPreview, precompress, shipNotices, withoutEditors } from './scripts/sitePlugins.ts';

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  // Pre-bundling would part Havok from its .wasm file.
  optimizeDeps: { exclude: ['@babylonjs/havok'], entries: ['index.html'] },
  build: {
    target: ['es2023', 'safari16.4'],
    chunkSizeWarningLimit: 8000,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: gameChunks(), checks: { pluginTimings: false, moduleLevelDirective: false } },
  },
  plugins: [
    gameIcons(),
    withoutEditors(),
    linkPreview(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Tenth Gate',
        short_name: 'Tenth Gate',
        description: 'A top-down mech roguelite. Ten rooms, one gate, paid in weapons.',
        display: 'fullscreen',
        background_color: '#05090f',
        theme_color: '#05090f',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: ['any', 'maskable'],
        })),
      },
      workbox: {
        // Everything under assets/extra/, which is mostly the inspector, stays out of the offline cache.
        globPatterns: ['index.html', 'assets/*.*'],
        globIgnores: ['**/*.gz'],
        maximumFileSizeToCacheInBytes: 6_000_000,
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
    shipNotices(),
    precompress(),
  ],
});
