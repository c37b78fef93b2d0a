import { expect } from 'vitest';
import type { Role } from '../../src/desk/roles';
import { eventsOf } from '../../src/leads/queries/events';
import type { Store } from '../../src/store/store';
import { addPerson } from '../../src/team/people';
import { commandLine } from '../../src/team/queries/audit';
import { deskApi } from './desk';
import { eventually } from './server';

export const addColleague = (store: Store, name: string, ...roles: Role[]) =>
  addPerson(store, commandLine, { email: `${name}@team.example.com`, roles });

export async function changeRouting(server, changes: object) {
  const { settings } = await deskApi(server, 'routing');
  return deskApi(server, 'routing', { ...settings, ...changes, seen: settings });
}

/** Waits until no notice is left to send. */
export const noticesSent = ({ db }: Store) =>
  eventually(async () =>
    expect(await db.selectFrom('notices').selectAll().where('state', '=', 'pending').execute()).toEqual([]),
  );

/** A lead's events, each as one line such as `assigned asha turn`. */
export const timelineOf = async ({ db }: Store, id: string) =>
  (await eventsOf(db, id)).map(({ action, person, detail }) => [action, person, detail].filter(Boolean).join(' '));
