import { ensureBuilt } from './setup/build.js';
import { ensureInstalled } from './setup/install.js';

ensureInstalled();
ensureBuilt();

// The server runs in this process and not in a child, so that it receives the signals sent to this process.
process.argv.splice(2, 0, 'serve');
await import('../bin/xdr-site.js');
