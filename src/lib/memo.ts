/** Gives the earlier result of `make` if this slot has had the same inputs lately. Inputs are compared with `===`. */
export type Memo = <Value>(slot: string, inputs: unknown[], make: () => Value) => Value;

/** Enough for the live site and a draft of it, each as it is now and as it will be after a scheduled change. */
const resultsPerSlot = 4;

function isSame(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function createMemo(): Memo {
  const slots = new Map<string, { inputs: unknown[]; value: unknown }[]>();
  return <Value>(slot: string, inputs: unknown[], make: () => Value) => {
    const results = slots.get(slot) ?? [];
    // This is called for every document on every edit, and nearly always ends here.
    if (results[0] && isSame(results[0].inputs, inputs)) return results[0].value as Value;
    const result = results.find((each) => isSame(each.inputs, inputs)) ?? { inputs, value: make() };
    slots.set(slot, [result, ...results.filter((each) => each !== result)].slice(0, resultsPerSlot));
    return result.value as Value;
  };
}

export const noMemo: Memo = (_slot, _inputs, make) => make();

/** Computes once for each object. The object must never be changed afterwards. */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = make(key);
      known.set(key, value);
    }
    return value;
  };
}
