import { ensureInstalled } from './setup/install.js';
import { run } from './setup/run.js';

ensureInstalled();
// tsx restarts the server when code changes. The server reloads changed documents without a restart.
run('npx tsx watch --clear-screen=false --include "src/site/**" --exclude "node_modules/**" tools/dev/main.ts');
