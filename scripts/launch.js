// `npm start` and `npm run cli`: installs and builds what is missing, then runs the `tenth-gate` command.
import { ensureBuilt } from './workspace.js';

const command = process.argv[2] ?? 'serve';
ensureBuilt('cli');
if (command === 'serve' || (command.startsWith('--') && command !== '--help')) ensureBuilt('site');
await import(new URL('../dist-cli/main.js', import.meta.url).href);
