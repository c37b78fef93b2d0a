import { decrypt } from '../../lib/encryption';
import { anyHost, type HostRule } from '../../lib/private-addresses';
import type { Environment } from '../../settings/environment';
import { IncompleteSettings } from '../../settings/values';
import type { ConnectionRow } from '../../store/connection-schema';
import type { Descriptor, Destination } from '../destination';
import { connectDestination, type DestinationOptions, formsOf, settingOf } from '../destinations';
import { type Field, type Method, settingOfField, type Values } from './method';

/** A destination as the environment and the desk together configure it. */
export interface Connection {
  descriptor: Descriptor;
  row?: ConnectionRow;
  /** The environment alone configures it, so the desk can add only a few optional values and cannot remove it. */
  isFixed: boolean;
  method?: Method;
  /** What was entered in the desk, with the secrets if they can be decrypted. */
  values: Values;
  /** Missing when it is not connected. If it has a `problem`, leads are queued for it but not sent. */
  destination?: Destination;
}

export interface ConnectionOptions extends DestinationOptions {
  /** The rule for hosts that were typed in the desk. */
  typedHosts: HostRule;
}

const missingKey =
  'This server does not have the key that its secrets were encrypted with. Whoever runs it can put back SECRET_KEY or secret.key, and must give every instance the same one. Only if the key is gone for good, enter the secrets again.';

/** The secrets open only beside the values that they were saved with, so editing the store cannot redirect them. */
export const purposeOf = ({ name, method, settings }: Pick<ConnectionRow, 'name' | 'method' | 'settings'>) =>
  JSON.stringify([name, method, settings]);

export const isSet = (env: Environment, setting: string) => Boolean(env[setting]?.trim());

/** Beside a connection of the environment's, the desk may set only what cannot change where it leads. */
export const isAddition = (field: Field) => Boolean(field.optional && !field.secret && !field.address && !field.partOf);

export function resolveConnection(
  descriptor: Descriptor,
  row: ConnectionRow | undefined,
  keys: string[],
  options: ConnectionOptions,
): Connection {
  const env = options.settings.environment;
  const stored: Values = row ? JSON.parse(row.settings) : {};
  const fixed = fromEnvironment(descriptor, options);
  const method = fixed ? methodIn(descriptor, env) : descriptor.methods.find(({ id }) => id === row?.method);
  const connection: Connection = { descriptor, row, isFixed: Boolean(fixed), method, values: stored };
  if (!row?.method) return { ...connection, destination: fixed };

  const waiting = (problem: string) => ({ ...connection, destination: fixed ?? unusable(connection, env, problem) });
  if (row.secrets && !fixed) {
    const secrets = keys.map((key) => decrypt(row.secrets ?? '', key, purposeOf(row))).find(Boolean);
    if (!secrets) return waiting(missingKey);
    connection.values = { ...stored, ...JSON.parse(secrets) };
  }
  try {
    return { ...connection, destination: connectWith(connection, options) };
  } catch (error) {
    return waiting((error as Error).message);
  }
}

/** Throws an error that names the setting when a value is invalid or missing. */
export function connectWith(connection: Connection, options: ConnectionOptions): Destination {
  const { descriptor, isFixed } = connection;
  const env = withEnvironment(settingsOf(connection), options.settings.environment);
  const destination = connectDestination(descriptor, env, options, isFixed ? anyHost : hostRuleOf(descriptor, options));
  if (!destination) throw new Error(`${descriptor.turnedOnBy} is missing.`);
  return destination;
}

/** The hosts that the environment names are the operator's choice, wherever they lead. */
export function hostRuleOf({ variables }: Descriptor, { settings, typedHosts }: ConnectionOptions): HostRule {
  const named = Object.keys(variables.shape).map((name) => URL.parse(settings.environment[name] ?? '')?.hostname);
  return (hostname) => (named.includes(hostname) ? anyHost : typedHosts)(hostname);
}

function settingsOf({ descriptor, method, values, isFixed }: Connection): Environment {
  const pick = (names: string[]) => Object.fromEntries(names.map((name) => [name, values[name]]));
  const routing = pick([settingOf(descriptor, 'FORMS'), settingOf(descriptor, 'FIELD_MAP')]);
  if (isFixed) return { ...pick(method?.fields.filter(isAddition).map(({ name }) => name) ?? []), ...routing };
  return { ...values, ...method?.toSettings?.(values), ...routing };
}

export const withEnvironment = (stored: Environment, env: Environment): Environment => ({
  ...stored,
  ...Object.fromEntries(Object.entries(env).filter(([name]) => isSet(env, name))),
});

/** What the environment sets only in part, the desk may complete. */
function fromEnvironment(descriptor: Descriptor, options: ConnectionOptions): Destination | undefined {
  try {
    return connectDestination(descriptor, options.settings.environment, options, anyHost);
  } catch (error) {
    if (!(error instanceof IncompleteSettings)) throw error;
  }
}

/** The method of which the environment sets the most fields. */
function methodIn({ methods }: Descriptor, env: Environment): Method | undefined {
  const count = ({ fields }: Method) => fields.filter((field) => isSet(env, settingOfField(field))).length;
  return methods.filter(({ isPreset }) => !isPreset).toSorted((one, other) => count(other) - count(one))[0];
}

function unusable({ descriptor, values }: Connection, env: Environment, problem: string): Destination {
  const { name, label, whileUnusable } = descriptor;
  const { forms } = formsOf(descriptor, withEnvironment(values, env));
  return { ...whileUnusable, name, label, forms, problem, send: async () => ({ kind: 'retry', reason: problem }) };
}
