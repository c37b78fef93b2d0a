import type { Command } from 'commander';
import { loadSettings } from '../settings/settings';
import { deskGreeting } from '../team/shared-token';
import type { RunningServer } from './start';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the built site, deliver leads and open the lead desk')
    .action(async () => {
      const settings = loadSettings();
      // Loaded here, so that the other commands start without the web server and the renderer.
      const [{ startServer }, { loadBuiltSite }] = await Promise.all([
        import('./start'),
        import('../publishing/built-site'),
      ]);
      const server = await startServer({
        settings,
        site: await loadBuiltSite(settings.dataDir, undefined, settings),
      });
      // Not `once`: Ctrl+C reaches the whole process group and npm then forwards it, so the signal can arrive twice.
      const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
      const published = settings.siteUrl ? ` (visitors open ${settings.siteUrl})` : '';
      console.log(`The site is at ${server.url}${published}\n${deskGreeting(server.desk)}`);
      // On a terminal, the greeting has already given the shared token's link.
      if (!process.stdout.isTTY || server.desk.link === server.desk.url) printFirstLink(server.desk);

      await signalled;
      await server.close();
    });
}

/** Keeps trying, because a database that was started together with the server is not there yet. */
function printFirstLink(desk: RunningServer['desk']): void {
  desk.firstLinkMessage().then(
    (message) => message && console.log(message),
    () => setTimeout(printFirstLink, 1000, desk).unref(),
  );
}
