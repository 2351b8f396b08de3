// `npm run build`, and the build that npm runs before it packs the project or installs it from git.
import { ensureBuilt, ensureInstalled } from './workspace.js';

if (process.argv.includes('--install-only')) ensureInstalled();
else ensureBuilt('cli', 'site');
