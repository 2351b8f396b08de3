import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/sitePlugins.ts';

export default defineConfig({
  plugins: [gameIcons()],
  // The limit only catches a hang: no test here measures speed.
  test: { include: ['tests/**/*.test.js'], testTimeout: 180_000, hookTimeout: 180_000, isolate: false, maxWorkers: '100%' },
});
