import { useState } from 'react';
import { api, type Inputs, queryClient } from '../../desk/ui/api';
import type { InboxLead } from '../../store/records';
import { asSelected, type Selected } from '../selected';

interface State {
  /** The view and filters that the leads were selected under. */
  list: string;
  leads: Map<string, Selected>;
  acrossPages: boolean;
}

/**
 * The selected leads of a list, each as it stood when it was selected. Ticks count only while their rows are on the
 * page. "All that match" lasts from page to page, until the filters change.
 */
export function useSelection(input: Inputs['selection']['matching'], rows: InboxLead[]) {
  const list = JSON.stringify(input);
  const nothing: State = { list, leads: new Map(), acrossPages: false };
  const [state, setState] = useState(nothing);
  if (state.list !== list) setState(nothing);
  const { leads, acrossPages } = state;

  return {
    acrossPages,
    leads: acrossPages ? [...leads.values()] : rows.flatMap(({ id }) => leads.get(id) ?? []),
    has: (id: string) => leads.has(id),
    clear: () => setState(nothing),

    tick(ticked: InboxLead[], on: boolean) {
      const next = new Map(leads);
      for (const lead of ticked) on ? next.set(lead.id, asSelected(lead)) : next.delete(lead.id);
      setState({ list, leads: next, acrossPages: acrossPages && next.size > 0 });
    },

    async selectAll() {
      const matching = await api.selection.matching.call(input);
      // The rows may be half a minute old, and must show whatever has been selected with them.
      await queryClient.invalidateQueries({ queryKey: api.inbox.key() });
      const all = new Map(matching.leads.map((lead) => [lead.id, lead]));
      setState((now) => (now.list === list ? { list, leads: all, acrossPages: true } : now));
      if (all.size === 0) throw new Error('Nothing that you may work on matches.');
    },
  };
}
