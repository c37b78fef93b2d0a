import type { Command } from 'commander';
import { loadSettings } from '../settings/settings';
import { deskGreeting } from '../team/shared-token';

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
        site: await loadBuiltSite(settings.dataDir, undefined, settings.timeZone),
      });
      // Not `once`: Ctrl+C reaches the whole process group and npm then forwards it, so the signal can arrive twice.
      const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
      console.log(`The site is at ${server.url}\n${deskGreeting(server.desk)}`);

      await signalled;
      await server.close();
    });
}
