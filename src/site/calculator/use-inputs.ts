import { useEffect, useState } from 'react';
import { useEntered } from '../islands/entered';
import { afterChange, type Examples, type Inputs } from './inputs';

// Safari rate-limits history changes, and dragging the slider would exceed the limit.
const addressDelayMs = 250;

function keepInAddress(inputs: Inputs) {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), ...inputs });
  query.delete('cost');
  history.replaceState(history.state, '', `?${query}`);
}

/** The calculator's state. It picks up values typed before hydration, and mirrors changes to the URL. */
export function useInputs(rendered: Inputs, examples: Examples) {
  const [inputs, setInputs] = useState(rendered);
  const [start] = useState(rendered);
  const change = (change: Partial<Inputs>) => setInputs((inputs) => afterChange(inputs, change, examples));
  const edited = inputs !== start;

  useEntered((entered) => {
    if (Object.keys(entered).length) change(entered);
  });

  useEffect(() => {
    if (!edited) return;
    const timer = setTimeout(() => keepInAddress(inputs), addressDelayMs);
    return () => clearTimeout(timer);
  }, [inputs, edited]);

  return { inputs, change, keepNow: () => edited && keepInAddress(inputs) };
}
