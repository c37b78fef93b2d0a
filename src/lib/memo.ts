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
    const result = results.find((each) => isSame(each.inputs, inputs)) ?? { inputs, value: make() };
    if (result !== results[0])
      slots.set(slot, [result, ...results.filter((each) => each !== result)].slice(0, resultsPerSlot));
    return result.value as Value;
  };
}

export const noMemo: Memo = (_slot, _inputs, make) => make();

/** Computes once for each object. The object must never be changed afterwards. */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}
