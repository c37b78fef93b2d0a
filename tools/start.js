import { ensureBuilt } from './setup/build.js';
import { ensureInstalled } from './setup/install.js';

ensureInstalled();
ensureBuilt();

// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import('../bin/xdr-site.js');
