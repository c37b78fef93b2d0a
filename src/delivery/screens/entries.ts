import { placeOf } from '../connections/address';
import type { Draft } from './use-draft';
import type { ConnectionView, FieldView, MethodView } from './views';

/** A field with what it holds now. */
export interface Entry {
  field: FieldView;
  /** Undefined for a secret that stays as it was saved, and null for one that is being removed. */
  value: string | null | undefined;
  /** Its saved secret cannot be kept, because an address has changed or the key is lost. */
  isAskedAgain: boolean;
}

/** Of the fields that the server fixes, only those are shown that have something to say. */
const isWorthShowing = ({ isFixed, host, hasValue, partOf }: FieldView) => !isFixed || host || (hasValue && !partOf);

/** Lays a draft over the connection. It foresees the server's rule on changed addresses, in `check-change.ts`. */
export function entriesOf(connection: ConnectionView, method: MethodView, draft: Draft): Entry[] {
  const values = draft.values?.[method.id] ?? {};
  const inUse = connection.methods.find(({ id }) => id === connection.method);
  // What two ways of connecting share, such as who gets the leads, need not be typed again.
  const carriedOver = ({ name, address, partOf, optional }: FieldView) =>
    address || partOf
      ? undefined
      : inUse?.fields.find((each) => each.name === name && each.optional === optional)?.value;
  const start = (field: FieldView) => (method === inUse ? field.value : (field.initial ?? carriedOver(field)));

  const isMoved = method.fields.some(({ name, address, secret, isFixed, place }) => {
    const typed = values[name]?.trim();
    return address && !isFixed && (secret ? typed : typed !== undefined) && placeOf(typed || undefined) !== place;
  });

  return method.fields.filter(isWorthShowing).map((field) => {
    const typed = values[field.name];
    if (!field.secret) return { field, value: typed ?? start(field) ?? '', isAskedAgain: false };
    const isAskedAgain = field.isLost || (field.hasValue && isMoved && !(field.address && typed));
    return {
      field,
      isAskedAgain,
      value: field.hasValue && !isAskedAgain ? typed : typed === null ? null : (typed ?? ''),
    };
  });
}

export const isFolded = ({ field }: Entry) => Boolean(field.advanced || field.fromConsent);

/** The consent screen is the way on unless what it supplies has been typed, or is saved already. */
export const needsConsent = (entries: Entry[]) =>
  entries.some(({ field, value }) => field.fromConsent && !field.optional && value !== undefined && !value);

export const valuesOf = (entries: Entry[]) =>
  Object.fromEntries(
    entries.flatMap(({ field, value }) => (value === undefined || field.isFixed ? [] : [[field.name, value]])),
  );
