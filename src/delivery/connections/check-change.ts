import { z } from 'zod';
import { httpError } from '../../desk/procedure';
import { PrivateAddressError } from '../../lib/private-addresses';
import { InvalidSettings } from '../../settings/values';
import type { Descriptor } from '../destination';
import { settingOf } from '../destinations';
import { askAgain, placeOf, urlOf } from './address';
import { type Connection, type ConnectionOptions, connectWith, hostRuleOf, isAddition, isSet } from './connection';
import { type Field, type Method, settingOfField, type Values } from './method';

const maxLength = 4000;
const text = z.string().trim().max(maxLength);

export const changeSchema = z.object({
  id: z.string(),
  revision: z.string().nullable().describe('That of the connection as it was read'),
  method: z.string(),
  values: z
    .record(z.string(), text.nullable())
    .describe('By the name of each field. A secret that is empty or left out stays as it is, and null removes it'),
  forms: z
    .array(z.string().regex(/^[\w-]{1,100}$/))
    .max(500)
    .default([])
    .describe('Form ids and kinds, or all'),
  fieldMap: z.record(z.string().max(100), text).default({}),
});
export type Change = z.output<typeof changeSchema>;

/** Answers 400, with the message for each field beside the first. */
function refuse(method: Method, problems: Values): never {
  const [name, problem] = Object.entries(problems)[0] ?? [];
  const label = method.fields.find((field) => field.name === name)?.label;
  throw httpError(400, label ? `${label}: ${problem}` : `${problem}`, { fields: problems });
}

/** The environment decides this field, so whatever is typed for it is ignored. */
export const isFixedField = ({ isFixed }: Connection, field: Field, { settings }: ConnectionOptions) =>
  isSet(settings.environment, settingOfField(field)) || (isFixed && !isAddition(field));

/**
 * Returns the connection as the change would leave it, or throws a 400 that names the fields to correct. Before a
 * consent screen, what that screen supplies may be missing.
 */
export async function checkChange(
  connection: Connection,
  change: Change,
  options: ConnectionOptions,
  { beforeConsent = false } = {},
): Promise<Connection & { method: Method }> {
  const { descriptor, isFixed } = connection;
  const method = isFixed ? connection.method : descriptor.methods.find(({ id }) => id === change.method);
  if (!method) throw httpError(400, `${descriptor.label} cannot be connected in that way.`);
  const fields = method.fields.filter((field) => !isFixedField(connection, field, options));
  const [values, problems]: [Values, Values] = [{}, {}];

  const isMoved = (field: Field) => {
    const typed = change.values[field.name] || undefined;
    return field.address && (typed || !field.secret) && placeOf(typed) !== placeOf(connection.values[field.name]);
  };
  const moved = fields.find(isMoved);
  const keepsSecrets = !moved && method.id === connection.row?.method;
  const hasFixedSecret = descriptor.methods
    .flatMap((each) => each.fields)
    .some((field) => field.secret && isSet(options.settings.environment, settingOfField(field)));
  if (moved && hasFixedSecret)
    problems[moved.name] = 'Its secret is set on the server, so this address can be changed only there.';

  for (const field of fields) {
    const [typed, saved] = [change.values[field.name], field.secret ? connection.values[field.name] : undefined];
    const value = typed || (keepsSecrets && typed !== null ? saved : undefined);
    if (value) values[field.name] = value;
    if (!value && field.fromConsent && beforeConsent) continue;
    const isAskedAgain = !value && saved !== undefined && typed !== null && method.id === connection.row?.method;
    const problem = isAskedAgain ? askAgain[saved ? 'moved' : 'lost'] : problemWith(field, value);
    if (problem) problems[field.name] = problem;
  }
  if (Object.keys(problems).length) refuse(method, problems);

  requireDistinctNames(descriptor, change.fieldMap, options);
  if (change.forms.length) values[settingOf(descriptor, 'FORMS')] = change.forms.join(', ');
  if (Object.keys(change.fieldMap).length) values[settingOf(descriptor, 'FIELD_MAP')] = JSON.stringify(change.fieldMap);
  const changed = { ...connection, method, values };
  // Everything else is checked now, so that nobody comes back from a consent screen to a mistake made before it.
  const awaited = fields.filter(({ fromConsent }) => fromConsent && beforeConsent).map(({ name }) => [name, 'awaited']);
  await checkSettings({ ...changed, values: { ...Object.fromEntries(awaited), ...values } }, fields, options);
  return changed;
}

/** Of two fields under one name, only one would arrive under it. */
function requireDistinctNames({ mapping }: Descriptor, fieldMap: Values, { shared }: ConnectionOptions) {
  // A destination with no names of its own gets each unmapped field under ours.
  const ours = mapping?.usualNames
    ? []
    : Object.values(shared?.().forms ?? {}).flatMap(({ fields }) => fields.map(({ name }) => name));
  const taken = new Set(ours.filter((name) => !fieldMap[name]));
  for (const name of Object.values(fieldMap).filter(Boolean)) {
    if (taken.has(name))
      throw httpError(400, `Field mapping: two fields would be named “${name}”. Give each its own name.`);
    taken.add(name);
  }
}

function problemWith({ optional, fromConsent, choices, address, secret, check }: Field, value?: string) {
  if (!value) return optional ? undefined : fromConsent ? 'Give consent first.' : 'Fill this in.';
  if (/\p{Cc}/u.test(value)) return 'It must be a single line.';
  if (choices && !choices.some((choice) => choice.value === value)) return 'Choose one from the list.';
  if (address && !secret && urlOf(value)?.username) return 'Leave out the user name and the password.';
  const message = check?.safeParse(value).error?.issues[0]?.message;
  return message && `It ${message}.`;
}

async function checkSettings(changed: Connection & { method: Method }, fields: Field[], options: ConnectionOptions) {
  const { descriptor, method, isFixed } = changed;
  // Of the fields that make up a setting, the last address that was filled in is the one in use.
  const fieldOf = (setting: string) => {
    const parts = fields.filter((field) => settingOfField(field) === setting);
    return (parts.findLast(({ name, address }) => address && changed.values[name]) ?? parts[0])?.name ?? setting;
  };
  const labelOf = (word: string) => {
    const label = method.fields.find(({ name }) => name === fieldOf(word))?.label;
    return label ? `“${label}”` : word;
  };
  let addresses: Values;
  try {
    addresses = connectWith(changed, options).addresses ?? {};
  } catch (error) {
    if (!(error instanceof InvalidSettings))
      throw httpError(400, (error as Error).message.replace(/\b[A-Z]+_\w+/g, labelOf));
    refuse(
      method,
      Object.fromEntries(error.issues.map(({ setting, message }) => [fieldOf(setting), `It ${message}.`])),
    );
  }
  if (isFixed) return;

  // Each send applies this rule again. A name that cannot be resolved just now is saved, and the test says so.
  for (const [setting, address] of Object.entries(addresses)) {
    const refusal = await hostRuleOf(descriptor, options)(new URL(address).hostname).catch((error) => error);
    if (refusal instanceof PrivateAddressError) refuse(method, { [fieldOf(setting)]: refusal.message });
  }
}
