import { ensureBuilt } from './setup/build.js';

// npm runs this before packing and when installing from git, so a package always holds the site of its checkout.
ensureBuilt();
