import { sql } from 'kysely';
import type { Data } from '../../content/data';
import type { Store } from '../../store/store';

const published = ({ content }: Store, pathPattern: string) =>
  content.selectFrom('revisions').where('path', 'like', pathPattern).where('data', 'is not', null);

const address = ({ engine }: Store) =>
  engine === 'postgres' ? sql<string>`data::json ->> 'path'` : sql<string>`data ->> 'path'`;

/** Every address at which a page has been published. */
export const earlierAddresses = async (store: Store) =>
  new Set((await published(store, 'pages/%').select(address(store).as('at')).distinct().execute()).map(({ at }) => at));

/** Every version published at a path like this one, and at this address if one is given. The oldest is first. */
export async function earlierVersions(store: Store, pathPattern: string, at?: string): Promise<[string, Data][]> {
  const all = published(store, pathPattern).select(['path', 'data']).orderBy('sequence');
  const rows = await (at ? all.where(address(store), '=', at) : all).execute();
  return rows.map(({ path, data }) => [path, JSON.parse(`${data}`)]);
}
