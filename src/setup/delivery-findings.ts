import type { Connections } from '../delivery/connections/connections';
import { proofOf } from '../delivery/connections/proof';
import { destinationStates } from '../delivery/states';
import { lastTestOf } from '../delivery/test-lead';
import type { Db } from '../store/schema';
import { listUsers } from '../team/queries/users';
import { type Finding, onScreen, those } from './finding';

// Without a store, nothing has been sent and there is nobody in the team.

/** Reports each connection that is not working, or that no lead has reached since it was last changed. */
export async function deliveryFindings(connections: Connections, db?: Db): Promise<Finding[]> {
  const about = { group: 'leads', blocks: true, place: onScreen('destinations') } as const;
  const states = db ? await destinationStates(db, connections.destinations()) : [];
  const failing = states.filter(({ status }) => status !== 'ok');
  const findings = failing.map(
    ({ label, status, pending, problem }): Finding => ({
      ...about,
      isUrgent: true,
      title: `${label} is ${status === 'not-configured' ? 'no longer set up' : status}`,
      text:
        pending || status === 'paused'
          ? `${pending} waiting to be sent. Nothing is lost.${problem ? ` ${problem}` : ''}`
          : 'The last lead that was sent did not arrive.',
    }),
  );
  for (const connection of connections.all()) {
    const { destination, row } = connection;
    if (!destination || failing.some(({ name }) => name === destination.name)) continue;
    const { name, label } = destination;
    const proof = proofOf({
      changedAt: row?.changed_at,
      lastDeliveredAt: states.find((each) => each.name === name)?.lastDeliveredAt,
      lastTest: db && (await lastTestOf(db, connection)),
    });
    if (proof === 'test failed')
      findings.push({
        ...about,
        isUrgent: true,
        title: `The last test lead did not reach ${label}`,
        text: 'Send another to see why.',
      });
    else if (proof === 'none')
      findings.push({
        ...about,
        title: `No lead has reached ${label} yet`,
        text: 'Send it a test lead, to see that one arrives.',
      });
  }
  return findings;
}

export async function teamFindings(connections: Connections, db?: Db): Promise<Finding[]> {
  const roles = (db ? await listUsers(db) : []).flatMap((user) => user.roles);
  const about = { group: 'leads', blocks: true, place: onScreen('people') } as const;
  return those([
    !roles.includes('admin') && {
      ...about,
      place: onScreen('firstRun'),
      title: 'Nobody is an admin',
      text: 'Add yourself. Admins are told of leads that nobody has answered, and the desk then knows who did what.',
    },
    !roles.includes('sales') && {
      ...about,
      // A team may answer its leads in the CRM or the mailbox that they are sent to.
      blocks: connections.destinations().length === 0,
      title: 'Nobody is in sales',
      text: 'New leads go in turn to the people who have the Sales role. Until then, they have no owner.',
    },
  ]);
}
