import type { Command } from 'commander';
import { withStore } from '../cli/with-store';
import { commandLine, recordEvent } from './queries/audit';
import { deskAddress, deskToken, replaceDeskToken, signInLink } from './shared-token';

export function addDeskCommand(program: Command): void {
  program
    .command('desk')
    .description('print the link that signs in to the desk with the shared token')
    .option('--new-token', 'replace the token first, which signs out everyone who used it')
    .action(({ newToken }: { newToken?: boolean }) =>
      withStore(async ({ db }, { desk }) => {
        if (newToken && desk.token) throw new Error('DESK_TOKEN is set. Change it there and restart the server.');
        const address = await deskAddress(db, desk);
        if (newToken && !desk.tokenOff) {
          await replaceDeskToken(db);
          await recordEvent(db, commandLine, 'token-replaced');
        }
        const token = await deskToken(db, desk);
        if (!token) throw new Error('DESK_TOKEN is off. "xdr-site users link EMAIL" prints a link for a person.');
        console.log(signInLink(address, token));
      }),
    );
}
