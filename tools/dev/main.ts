import { startServer } from '../../src/app/start';
import { readEnvironment } from '../../src/settings/environment';
import { loadSettings } from '../../src/settings/settings';
import { deskGreeting } from '../../src/team/shared-token';
import { loadDevDesk } from './dev-desk';
import { loadDevSite } from './dev-site';

// Always listen on loopback, because the pages show faults and unfinished work.
const settings = loadSettings({ ...readEnvironment(), HOST: '127.0.0.1', DESK_HOST: '127.0.0.1' });
const { url, desk } = await startServer({ settings, site: await loadDevSite(), deskFiles: loadDevDesk() });
console.log(`The site is at ${url}, and reloads as you save.\n${deskGreeting(desk)}`);
