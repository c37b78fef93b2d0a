import { type Command, InvalidArgumentError } from 'commander';
import { parseEmailArgument } from '../cli/arguments';
import { table } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { type Role, roleNames } from '../desk/roles';
import { minuteOf } from '../lib/wording';
import type { Store } from '../store/store';
import {
  addAndInvite,
  changeRoles,
  createSignInLink,
  linkLifetimes,
  removePerson,
  signOutEverywhere,
  unlinkCompanyAccount,
} from './people';
import { commandLine } from './queries/audit';
import { findUser, lastSignIns, listUsers, userIdOf } from './queries/users';
import { deskAddress } from './shared-token';

const revokedNotice = 'Their sessions, links and passkeys have ended.';
const roleOption = ['--role <role>', `${roleNames.join(', ')}; repeat it for several`, collectRole] as const;

export function addUserCommands(program: Command): void {
  const users = program.command('users').description('manage who can sign in to the desk');
  const userCommand = (name: string, description: string) =>
    users.command(name).description(description).argument('<email>', 'their address', parseEmailArgument);

  userCommand('add', 'add a person, invite them by mail and print their one-time sign-in link')
    .requiredOption(...roleOption)
    .option('--name <name>', 'as colleagues see it; by default the start of the address')
    .action((email: string, { role: roles, name }: { role: Role[]; name?: string }) =>
      withStore(async (store, { desk }) => {
        const url = await deskAddress(store.db, desk);
        printLink((await addAndInvite(store, commandLine, { email, roles, name: name?.trim() }, url)).link);
        console.error('The server also mails them an invitation, once mail works, unless they have signed in by then.');
      }),
    );

  users
    .command('list')
    .description('list people and their roles')
    .action(() =>
      withStore(async ({ db }) => {
        const signIns = await lastSignIns(db);
        const rows = (await listUsers(db)).map(({ id, email, roles, name }) => [
          email,
          roles.join(','),
          minuteOf(signIns.get(id) ?? 'never'),
          name,
        ]);
        const none = 'Nobody has been added. Start with "xdr-site users add EMAIL --role admin".';
        console.log(rows.length ? table([['EMAIL', 'ROLES', 'LAST SIGN-IN (UTC)', 'NAME'], ...rows]) : none);
      }),
    );

  userCommand('link', 'print a new one-time sign-in link, which ends their earlier ones').action((email: string) =>
    withStore(async (store, { desk }) =>
      printLink(
        await createSignInLink(store, commandLine, await idOf(store, email), await deskAddress(store.db, desk)),
      ),
    ),
  );

  userCommand('sign-out', 'sign a person out everywhere: end their sessions, links and passkeys').action(
    (email: string) =>
      withStore(async (store) => {
        await signOutEverywhere(store, commandLine, await idOf(store, email));
        console.log(
          `Signed ${email} out everywhere. ${revokedNotice} "xdr-site users link ${email}" prints a new link.`,
        );
      }),
  );

  userCommand('unlink', 'sign a person out everywhere, and let them link another company account').action(
    (email: string) =>
      withStore(async (store) => {
        await unlinkCompanyAccount(store, commandLine, await idOf(store, email));
        console.log(`The next company account that signs in as ${email} will be linked. ${revokedNotice}`);
      }),
  );

  userCommand('roles', "replace a person's roles")
    .requiredOption(...roleOption)
    .action((email: string, { role: roles }: { role: Role[] }) =>
      withStore(async (store) => {
        await changeRoles(store, commandLine, await idOf(store, email), roles);
        console.log(`${email} is now: ${roles.join(', ')}.`);
      }),
    );

  userCommand('remove', 'remove a person and end their sessions').action((email: string) =>
    withStore(async (store) => {
      await removePerson(store, commandLine, await idOf(store, email));
      console.log(`Removed ${email}. ${revokedNotice}`);
    }),
  );
}

function printLink(link: string): void {
  console.log(link);
  console.error(`This link signs them in once, within ${linkLifetimes.handedOver.text}. No earlier link works.`);
}

async function idOf({ db }: Store, email: string): Promise<string> {
  const user = await findUser(db, userIdOf(email));
  if (!user) throw new Error(`${email} has not been added. "xdr-site users list" shows who has.`);
  return user.id;
}

function collectRole(input: string, earlier: Role[] = []): Role[] {
  const role = roleNames.find((name) => name === input.trim().toLowerCase());
  if (!role) throw new InvalidArgumentError(`Give one of ${roleNames.join(', ')}, and repeat --role for several.`);
  return [...earlier, role];
}
