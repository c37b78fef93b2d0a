import { currentNames } from '../../publishing/queries/names';
import type { ContentDb, RequestRow, RequestState } from '../../store/content-schema';
import { dayMs, timestamp } from '../../store/schema';

const openStates: RequestState[] = ['waiting', 'scheduled'];
export const isOpen = ({ state }: Pick<RequestRow, 'state'>) => openStates.includes(state);

/** A writer who was away for some weeks still sees what became of their work. */
const answerShownMs = 30 * dayMs;

/** The requests that are open, and those that ended lately. */
export const listRequests = (db: ContentDb) =>
  db
    .selectFrom('publish_requests as request')
    .innerJoin(currentNames(db).as('names'), 'names.document', 'request.document')
    .selectAll('request')
    .select('path')
    .where((row) => row('state', 'in', openStates).or('answered_at', '>', timestamp(-answerShownMs)))
    .execute();

export const findOpenRequest = (db: ContentDb, document: string) =>
  db
    .selectFrom('publish_requests')
    .selectAll()
    .where('document', '=', document)
    .where('state', 'in', openStates)
    .executeTakeFirst();

export async function writeRequest(db: ContentDb, row: RequestRow): Promise<void> {
  await db
    .insertInto('publish_requests')
    .values(row)
    .onConflict((conflict) => conflict.column('document').doUpdateSet(row))
    .execute();
}

/** Records what became of a document's open request, if it has one. */
export async function answerRequest(db: ContentDb, document: string, state: RequestState, by: string): Promise<void> {
  await db
    .updateTable('publish_requests')
    .set({ state, answered_by: by, answered_at: timestamp() })
    .where('document', '=', document)
    .where('state', 'in', openStates)
    .execute();
}
