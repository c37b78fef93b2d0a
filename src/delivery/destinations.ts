import { z } from 'zod';
import type { Shared } from '../content/content';
import type { HostRule } from '../lib/private-addresses';
import { siteUrlOf } from '../publishing/public-address';
import type { Environment } from '../settings/environment';
import type { Settings } from '../settings/settings';
import { jsonText, listeningUrl, readVariables, wholeNumber } from '../settings/values';
import { readDeskState } from '../store/desk-state';
import { listMail } from '../store/mail-schema';
import type { Db } from '../store/schema';
import type { Store } from '../store/store';
import type { Descriptor, Destination } from './destination';
import { hubspot } from './hubspot';
import { teamMail } from './mail/team-mail';
import { isVisitorMail, visitorMailLabels } from './queries/visitor-mail';
import { slack } from './slack';
import { teams } from './teams';
import { webhook } from './webhook';
import { zoho } from './zoho/zoho';

export const descriptors: Descriptor[] = [zoho, hubspot, teamMail, slack, teams, webhook];

const formList = z
  .string()
  .transform((list) => list.toLowerCase().match(/[^\s,;]+/g) ?? [])
  .refine((list) => list.length > 0, 'must list form ids or kinds, such as: sales, career');

const mapError = `must be JSON from our field names to the destination's, such as {"utm_campaign":"Campaign"}`;
const fieldMap = jsonText.pipe(z.record(z.string(), z.string(mapError).trim(), mapError));

const sharedVariables = z.object({ DELIVERY_TIMEOUT_SECONDS: wholeNumber(1, 120).default(30) });

export const settingOf = ({ name }: { name: string }, suffix: 'FORMS' | 'FIELD_MAP') =>
  `${name.toUpperCase()}_${suffix}`;

export const destinationSettingNames = () => [
  ...Object.keys(sharedVariables.shape),
  ...descriptors.flatMap((each) => [
    ...Object.keys(each.variables.shape),
    settingOf(each, 'FORMS'),
    settingOf(each, 'FIELD_MAP'),
  ]),
];

export interface DestinationOptions {
  settings: Settings;
  /** Without `store` and `shared`, destinations can be validated and listed but cannot send. */
  store?: Store;
  shared?: () => Shared;
  siteUrl?: () => string;
}

function cannotSend(): never {
  throw new Error('Sending needs the store and the published documents.');
}

const readOne = <Value>(env: Environment, name: string, value: z.ZodType<Value>) =>
  readVariables(z.object({ [name]: value.optional() }), env)[name];

/** `listedForms` is what the setting says. `forms` has the default filled in, and is undefined for all of them. */
export function formsOf(descriptor: Descriptor, env: Environment) {
  const listedForms: string[] = readOne(env, settingOf(descriptor, 'FORMS'), formList) ?? [];
  const forms = listedForms.length > 0 ? listedForms : [descriptor.defaultForms];
  return { listedForms, forms: forms.includes('all') ? undefined : forms };
}

export const fieldMapOf = (descriptor: Descriptor, env: Environment): Record<string, string> =>
  readOne(env, settingOf(descriptor, 'FIELD_MAP'), fieldMap) ?? {};

export const timeoutOf = ({ environment }: Settings) =>
  readVariables(sharedVariables, environment).DELIVERY_TIMEOUT_SECONDS * 1000;

/** Throws an error that names the setting when a value is invalid or the destination is only partly configured. */
export function connectDestination(
  descriptor: Descriptor,
  env: Environment,
  options: DestinationOptions,
  hostRule: HostRule,
): Destination | undefined {
  const { settings, store, shared = cannotSend, siteUrl = () => siteUrlOf(settings, shared().vendor) } = options;
  const db = () => store?.db ?? cannotSend();
  const { listedForms, forms } = formsOf(descriptor, env);
  const sender = descriptor.connect(readVariables(descriptor.variables, env), {
    ...{ settings, db, shared, siteUrl, hostRule, listedForms },
    timeoutMs: timeoutOf(settings),
    deskUrl: () => deskUrlOf(settings, db()),
    fieldMap: fieldMapOf(descriptor, env),
  });
  return sender && { ...sender, name: descriptor.name, label: descriptor.label, forms };
}

/** When the settings give no URL for the desk, this is the address at which a server last listened. */
export const deskUrlOf = async ({ desk }: Settings, db: Db) =>
  desk.url ?? (await readDeskState(db, 'address')) ?? listeningUrl(desk.host, desk.port);

/**
 * Labels by destination name. Unconfigured destinations are included, because stored deliveries may still name them.
 */
export const destinationLabels = (): Record<string, string> => ({
  ...Object.fromEntries(descriptors.map(({ name, label }) => [name, label])),
  ...visitorMailLabels,
});

export function erasureAdvice(name: string): string {
  if (isVisitorMail(name) || name === listMail) return "Erase them in the mail provider's records too.";
  return descriptors.find((descriptor) => descriptor.name === name)?.erasureAdvice ?? `Erase them in ${name} too.`;
}
