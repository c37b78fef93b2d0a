import { useEffect, useState } from 'react';
import { usePreHydrationValues } from '../islands/pre-hydration-values';
import { afterChange, type Examples, type Inputs } from './inputs';

// Safari rate-limits history changes, and dragging the slider would exceed the limit.
const urlDebounceMs = 250;

function writeToUrl(inputs: Inputs) {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), ...inputs });
  query.delete('cost');
  history.replaceState(history.state, '', `?${query}`);
}

/** The calculator's state. It picks up values typed before hydration, and mirrors changes to the URL. */
export function useInputs(initial: Inputs, examples: Examples) {
  const [inputs, setInputs] = useState(initial);
  const [start] = useState(initial);
  const change = (change: Partial<Inputs>) => setInputs((inputs) => afterChange(inputs, change, examples));
  const edited = inputs !== start;

  usePreHydrationValues((entered) => {
    if (Object.keys(entered).length) change(entered);
  });

  useEffect(() => {
    if (!edited) return;
    const timer = setTimeout(() => writeToUrl(inputs), urlDebounceMs);
    return () => clearTimeout(timer);
  }, [inputs, edited]);

  return { inputs, change, flushToUrl: () => edited && writeToUrl(inputs) };
}
