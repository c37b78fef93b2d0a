import { useEffect, useState } from 'react';
import { useEntered } from '../islands/entered';
import { afterChange, type Costs, type Inputs } from './inputs';

// Safari refuses a burst of history changes, which dragging the slider would make.
const addressDelayMs = 250;

function keepInAddress(inputs: Inputs) {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), ...inputs });
  history.replaceState(history.state, '', `?${query}`);
}

/** The calculator's inputs. They start from what its form holds when scripts arrive, and are kept in the address. */
export function useInputs(rendered: Inputs, costs: Costs) {
  const [entries, setEntries] = useState({ inputs: rendered, costs });
  const [start] = useState(rendered);
  const { inputs } = entries;
  const change = (change: Partial<Inputs>) => setEntries((entries) => afterChange(entries, change));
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
