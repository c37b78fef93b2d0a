import { anyHost, type HostRule, publicHostsOnly } from '../../lib/private-addresses';
import type { MailSettings } from '../../settings/mail';
import type { ConnectionRow } from '../../store/connection-schema';
import type { Destination } from '../destination';
import { connectDestination, type DestinationOptions, descriptors } from '../destinations';
import { type Connection, type ConnectionOptions, resolveConnection } from './connection';
import { readConnections } from './queries';
import { readKeys } from './secret-key';

/** Where leads and mail go. An admin can change that at any moment, so ask each time and keep no answer. */
export interface Connections {
  /** One for each descriptor, connected or not. */
  all(): Connection[];
  destinations(): Destination[];
  /** Undefined while mail is not connected, or cannot be used. */
  mail(): MailSettings | undefined;
  /** The destinations, once the store has been read. Until then, only those of the environment are known. */
  loaded(): Promise<Destination[]>;
  /** Reads the store again. */
  refresh(): Promise<void>;
  onChange(listener: () => void): void;
  /** Throws if the environment sets only a part of a connection, and the desk has never had the rest. */
  requireComplete(): void;
  options: ConnectionOptions;
}

/** Throws an error that names the setting when the environment has an invalid value. */
export function createConnections(given: DestinationOptions & { typedHosts?: HostRule }): Connections {
  const { settings, store } = given;
  const typedHosts = settings.allowPrivateConnections ? anyHost : (given.typedHosts ?? publicHostsOnly());
  const options = { ...given, typedHosts };
  const resolveAll = (rows: ConnectionRow[], keys: string[]) =>
    descriptors.map((descriptor) =>
      resolveConnection(
        descriptor,
        rows.find(({ name }) => name === descriptor.name),
        keys,
        options,
      ),
    );

  let all = resolveAll([], []);
  let destinations = all.flatMap(({ destination }) => destination ?? []);
  let [state, isLoaded] = [stateOf([], []), false];
  let [readsBegun, newestRead] = [0, 0];
  const listeners: (() => void)[] = [];

  async function refresh() {
    const read = ++readsBegun;
    const rows = store ? await readConnections(store.db) : [];
    // Reads can overtake each other, and a slow one must not bring back what a later one has replaced.
    if (read < newestRead) return;
    const keys = rows.some(({ secrets }) => secrets) ? readKeys(settings) : [];
    [newestRead, isLoaded] = [read, true];
    if (stateOf(rows, keys) === state) return;
    [state, all] = [stateOf(rows, keys), resolveAll(rows, keys)];
    destinations = all.flatMap(({ destination }) => destination ?? []);
    for (const listener of listeners) listener();
  }

  return {
    all: () => all,
    destinations: () => destinations,
    mail: () => destinations.find(({ mail }) => mail)?.mail,
    async loaded() {
      if (!isLoaded) await refresh();
      return destinations;
    },
    refresh,
    onChange: (listener) => void listeners.push(listener),
    requireComplete() {
      for (const { descriptor, row } of all)
        if (!row) connectDestination(descriptor, settings.environment, options, anyHost);
    },
    options,
  };
}

const stateOf = (rows: ConnectionRow[], keys: string[]) => JSON.stringify([rows.map(({ revision }) => revision), keys]);

/** The connections for a command. Without a store, they are those of the environment. */
export async function openConnections(options: DestinationOptions): Promise<Connections> {
  const connections = createConnections(options);
  await connections.refresh();
  connections.requireComplete();
  return connections;
}
