import { ensureInstalled } from './setup/install.js';
import { run } from './setup/run.js';

ensureInstalled();
// A change to the code restarts the server. The server itself follows the documents.
run('npx tsx watch --clear-screen=false --include "src/site/**" --exclude "node_modules/**" tools/dev/main.ts');
