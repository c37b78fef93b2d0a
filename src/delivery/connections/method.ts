import type { z } from 'zod';
import type { RequestOptions } from '../post';
import type { ConsentRefusal } from '../screens/consent-refusals';

/** What was typed, by the name of each field. */
export type Values = Record<string, string>;

/** One way to connect a destination in the desk. The Connections screen is drawn from these. */
export interface Method {
  /** It is stored with the connection, so never change it. */
  id: string;
  label: string;
  /** What to do at the other end first. `{redirectUri}` stands for the desk's address for a consent screen. */
  steps: string[];
  fields: Field[];
  /** It fills in one provider's settings, so a connection from the environment is never shown as this method. */
  isPreset?: boolean;
  /** Turns the fields into the destination's settings. Without it, each field is the setting of its name. */
  toSettings?(values: Values): Record<string, string | undefined>;
  consent?: Consent;
}

export interface Field {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  /** What a new connection starts with. */
  initial?: string;
  /** The only values that it may have. */
  choices?: { value: string; label: string }[];
  optional?: boolean;
  /** Few people need it, so the screen folds it away. */
  advanced?: boolean;
  /** It is encrypted in the store, and never shown again. */
  secret?: boolean;
  /** It is a URL or a host name that we connect to. Changing its host asks for every secret again. */
  address?: boolean;
  /** The setting that `toSettings` makes of it. The field is fixed when the environment has that setting. */
  partOf?: string;
  /** Checks a field that is not a setting itself, before `toSettings` gets it. Its message follows the word "It". */
  check?: z.ZodType;
  /** The consent screen supplies it, so nobody has to type it. */
  fromConsent?: boolean;
  /** A secret that the screen makes, for the person to copy: this prefix, and 32 random bytes in base64. */
  generated?: { prefix: string };
}

/** How the Connections screen explains a destination's `_FIELD_MAP`. */
export interface Mapping {
  /** What to type for a field, and what becomes of one that is not mapped. */
  hint: string;
  /** The names that our fields have there until someone changes them. */
  usualNames?(method: Method): Record<string, string>;
  /** The labels of what it can map besides a form's fields and the lead's source. */
  extraFields?: Record<string, string>;
}

/** Connects through the provider's consent screen, by OAuth's authorization code. */
export interface Consent {
  /** The button's words. */
  label: string;
  url(values: Values, request: { redirectUri: string; state: string }): string;
  /** Turns the query with which the person came back into the `fromConsent` fields' values, or throws `ConsentRefused`. */
  exchange(values: Values, reply: { redirectUri: string; query: Values }, options: RequestOptions): Promise<Values>;
}

export class ConsentRefused extends Error {
  /** Of the provider's `reply`, only the error code is logged. */
  constructor(
    readonly refusal: ConsentRefusal,
    readonly reply?: unknown,
  ) {
    super(refusal);
  }
}

export const settingOfField = ({ name, partOf }: Field) => partOf ?? name;

/** Spread it into a field that few people need. */
export const folded = { optional: true, advanced: true };
