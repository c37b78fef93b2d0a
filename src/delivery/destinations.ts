import { z } from 'zod';
import type { Shared } from '../content/content';
import { type Settings, siteUrlOf } from '../settings/settings';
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

interface DestinationOptions {
  settings: Settings;
  /** Without `store` and `shared`, destinations can be validated and listed but cannot send. */
  store?: Store;
  shared?: () => Shared;
  siteUrl?: () => string;
}

function cannotSend(): never {
  throw new Error('Sending needs the store and the published documents.');
}

/** Throws an error that names the setting when a value is invalid or a destination is only partly configured. */
export function configuredDestinations(options: DestinationOptions): Destination[] {
  const { settings, store, shared = cannotSend, siteUrl = () => siteUrlOf(settings) } = options;
  const read = <Variables extends z.ZodObject>(variables: Variables) => readVariables(variables, settings.environment);
  const readOne = <Value>(name: string, value: z.ZodType<Value>) => read(z.object({ [name]: value.optional() }))[name];
  const timeoutMs = read(sharedVariables).DELIVERY_TIMEOUT_SECONDS * 1000;
  const db = () => store?.db ?? cannotSend();
  const connectOptions = { settings, db, shared, siteUrl, timeoutMs, deskUrl: () => deskUrlOf(settings, db()) };

  return descriptors.flatMap((descriptor) => {
    const { name, label, defaultForms, variables } = descriptor;
    const listedForms: string[] = readOne(settingOf(descriptor, 'FORMS'), formList) ?? [];
    const forms = listedForms.length > 0 ? listedForms : [defaultForms];
    const map = readOne(settingOf(descriptor, 'FIELD_MAP'), fieldMap) ?? {};
    const sender = descriptor.connect(read(variables), { ...connectOptions, fieldMap: map, listedForms });
    return sender ? { ...sender, name, label, forms: forms.includes('all') ? undefined : forms } : [];
  });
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
