export interface FormCounts {
  opens: number;
  sent: number;
  /** How many of `sent` came before opens were counted. */
  sentEarlier: number;
}

export interface FormTally extends Omit<FormCounts, 'opens'> {
  /** The form's id. It is empty for leads that an earlier release purged. */
  key: string;
  /** Null if opens were not counted. */
  opens: number | null;
  /** The share of opens that ended in a lead, from 0 to 1. */
  rate: number | null;
}

/** More leads than opens means that some came unseen, as from another program, and any rate would be false. */
function rateOf({ opens, sent, sentEarlier }: FormCounts): number | null {
  const counted = sent - sentEarlier;
  return opens && counted <= opens ? counted / opens : null;
}

export const formTallies = (forms: Map<string, FormCounts>, hasOpens: boolean): FormTally[] =>
  [...forms]
    .sort(
      ([key, one], [otherKey, other]) => other.sent - one.sent || other.opens - one.opens || (key < otherKey ? -1 : 1),
    )
    .map(([key, counts]) => ({
      key,
      ...counts,
      ...(hasOpens ? { rate: rateOf(counts) } : { opens: null, rate: null }),
    }));
