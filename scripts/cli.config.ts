import { defineConfig } from 'vite';

/** Builds the `tenth-gate` command. The packages under "dependencies" stay outside the bundle. */
export default defineConfig({
  logLevel: 'error',
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/balance/worker.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
});
