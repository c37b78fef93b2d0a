import { randomUUID } from 'node:crypto';
import type { Context } from '../../app/context';
import { httpError } from '../../desk/procedure';
import { encrypt } from '../../lib/encryption';
import type { ConnectionRow } from '../../store/connection-schema';
import { timestamp } from '../../store/schema';
import type { AuditAction } from '../../team/audit-actions';
import { type AuditActor, recordEvent } from '../../team/queries/audit';
import { settingOf } from '../destinations';
import { hastenDeliveries } from '../queries/outbox';
import { endPause } from '../queries/pauses';
import { urlOf } from './address';
import { type Change, checkChange } from './check-change';
import { type Connection, purposeOf } from './connection';
import { readConnections, writeConnection } from './queries';
import { encryptionKey } from './secret-key';
import { mailThroughOldAccount, queueChangeNotices } from './tell-admins';

const outdated = (label: string) =>
  httpError(409, `${label} has been changed since you opened it. Look at it again before you change it.`);

/** The connection as it is in the store now. Throws 409 if that is not the revision that the person saw. */
export async function currentConnection({ connections }: Context, { id, revision }: Pick<Change, 'id' | 'revision'>) {
  await connections.refresh();
  const connection = connections.all().find(({ descriptor }) => descriptor.name === id);
  if (!connection) throw httpError(404, 'There is no such connection.');
  if ((connection.row?.revision ?? null) !== revision) throw outdated(connection.descriptor.label);
  return connection;
}

export async function saveConnection(context: Context, by: AuditActor, change: Change): Promise<void> {
  const before = await currentConnection(context, change);
  const after = await checkChange(before, change, context.connections.options);
  const { method, values, descriptor } = after;
  const changes = describeChanges(before, after);
  const isNew = !before.destination;
  if (!isNew && changes.length === 0 && !before.destination?.problem) return;

  const isSecret = ([name]: [string, string]) => method.fields.some((field) => field.name === name && field.secret);
  const secrets = Object.entries(values).filter(isSecret);
  // A secret's name stays in the clear, so that if the key is lost the desk knows what to ask for.
  const settings = JSON.stringify(
    Object.fromEntries(Object.entries(values).map((entry) => (isSecret(entry) ? [entry[0], ''] : entry))),
  );
  const row = { name: descriptor.name, method: method.id, settings };
  const encrypted = secrets.length
    ? encrypt(JSON.stringify(Object.fromEntries(secrets)), await encryptionKey(context.settings), purposeOf(row))
    : null;
  const action = isNew ? 'connection-added' : 'connection-changed';
  await commit(
    context,
    by,
    before,
    { ...row, secrets: encrypted },
    action,
    isNew ? [method.label, ...hostsOf(after)] : changes,
  );
}

/** Leads that were waiting for it stay queued, and go if it is connected again. */
export async function removeConnection(context: Context, by: AuditActor, which: Pick<Change, 'id' | 'revision'>) {
  const before = await currentConnection(context, which);
  const { name, label } = before.descriptor;
  if (before.isFixed) throw httpError(409, `${label} is set on the server, and can be removed only there.`);
  if (!before.destination) return;
  await commit(context, by, before, { name, method: null, settings: '{}', secrets: null }, 'connection-removed', []);
}

async function commit(
  context: Context,
  by: AuditActor,
  before: Connection,
  row: Pick<ConnectionRow, 'name' | 'method' | 'settings' | 'secrets'>,
  action: AuditAction,
  changes: string[],
) {
  const { store, connections, log } = context;
  const { name, label } = before.descriptor;
  const detail = changes.length ? `${label}: ${changes.join(', ')}` : label;
  const notice = await store.db.transaction().execute(async (trx) => {
    await store.lock(trx, [`connection ${name}`]);
    const current = (await readConnections(trx)).find((each) => each.name === name);
    if (current?.revision !== before.row?.revision) throw outdated(label);
    await writeConnection(trx, { ...row, revision: randomUUID(), changed_at: timestamp() });
    await endPause(trx, name);
    return queueChangeNotices(trx, by, await recordEvent(trx, by, action, { detail }));
  });
  await connections.refresh();
  await hastenDeliveries(store.db, name);
  context.wakeWorker();
  log.info({ destination: name }, action.replace('-', ' '));
  const oldAccount = before.destination?.mail;
  if (oldAccount) mailThroughOldAccount(context, oldAccount, notice);
}

const hostsOf = ({ method, values }: Connection) =>
  (method?.fields ?? []).flatMap(
    ({ name, address }) => (address && values[name] && urlOf(values[name])?.hostname) || [],
  );

/** Names the fields and the new hosts, but no value: the audit trail is kept for ever and may hold no mail address. */
function describeChanges(before: Connection, after: Connection): string[] {
  const { descriptor, method } = after;
  const fields = [
    ...(method?.fields ?? []),
    { name: settingOf(descriptor, 'FORMS'), label: 'Forms' },
    { name: settingOf(descriptor, 'FIELD_MAP'), label: 'Field mapping' },
  ];
  return [
    ...(method && method !== before.method ? [method.label] : []),
    ...fields.filter(({ name }) => before.values[name] !== after.values[name]).map(({ label }) => label),
    ...hostsOf(after)
      .filter((host) => !hostsOf(before).includes(host))
      .map((host) => `now at ${host}`),
  ];
}
