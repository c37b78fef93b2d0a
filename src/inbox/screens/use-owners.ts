import { api, useApi } from '../../desk/ui/api';
import type { Lead } from '../../store/records';

/** Returns the names, by id, of the colleagues whose roles allow them to own all of these leads. */
export function useOwners(leads: Pick<Lead, 'kind'>[]): Record<string, string> {
  const { data: team = [] } = useApi(api.inbox.colleagues, {});
  const kinds = [...new Set(leads.map(({ kind }) => kind))];
  const eligible = team.filter(({ works }) => kinds.every((kind) => works.includes(kind)));
  return Object.fromEntries(eligible.map(({ id, name, away }) => [id, away ? `${name} (away)` : name]));
}
