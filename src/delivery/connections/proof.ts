interface Evidence {
  changedAt?: string;
  lastDeliveredAt?: string | null;
  lastTest?: { at: string; arrived: boolean };
}

/** What the newest lead or test says of a connection. One from before its last change says nothing. */
export function proofOf({ changedAt = '', lastDeliveredAt, lastTest }: Evidence): 'works' | 'test failed' | 'none' {
  if (lastDeliveredAt && lastDeliveredAt >= (lastTest?.at ?? changedAt)) return 'works';
  if (!lastTest) return 'none';
  return lastTest.arrived ? 'works' : 'test failed';
}
