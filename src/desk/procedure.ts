import { ReadableStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { os } from '@orpc/server';
import type { FastifyReply } from 'fastify';
import type { RequestContext } from '../app/desk-context';
import { asFile } from '../http/as-file';
import type { AccessRule } from './roles';

type Path = `/${string}`;

export interface ProcedureMeta {
  access: AccessRule;
  /** The paths of the queries whose results this procedure can change. The desk refetches those and no others. */
  changes?: readonly Path[];
  /** The largest request body, in bytes. The default is 4 KB. */
  bodyLimit?: number;
  /** The body is a file or has this type. The handler gets it as an unread stream, and must check its size itself. */
  streamsBody?: true | 'multipart/form-data';
}

interface Options extends Omit<ProcedureMeta, 'access'> {
  /** Makes the procedure public API: it appears in /api/openapi.json, and needs an `.output()` schema. */
  summary?: string;
}

// Output schemas type and document a reply. They are not checked at run time, so an old stored lead always opens.
const base = os
  .$config({ initialOutputValidationIndex: Number.NaN })
  .$context<RequestContext>()
  .$meta<ProcedureMeta>({ access: [] });

/** Starts a procedure that only reads. Its path is below `/api`, with parameters as `{id}`. */
export const get = (path: Path, access: AccessRule, { summary }: Pick<Options, 'summary'> = {}) =>
  base.route({ method: 'GET', path, summary }).meta({ access });

/** Starts a procedure that takes a JSON body. */
export const post = (path: Path, access: AccessRule, { summary, ...meta }: Options = {}) =>
  base.route({ method: 'POST', path, summary }).meta({ access, ...meta });

/** Throw it to answer with this status and `{ "error": message, ...details }`. */
export const httpError = (statusCode: number, message: string, details?: object) =>
  Object.assign(new Error(message), { statusCode, details });

/** Return it from a handler to send a file that the browser saves. The content is read only as fast as it is sent. */
export function download(
  reply: FastifyReply,
  name: string,
  content: AsyncIterable<string | Buffer> | Buffer[],
  type?: string,
) {
  asFile(reply, name, type);
  return ReadableStream.from(name.endsWith('.csv') ? markedIfCut(content) : content);
}

/** A sheet that breaks off opens like a whole one, and some proxies hide the broken connection. So its last row says so. */
async function* markedIfCut(rows: AsyncIterable<string | Buffer> | Buffer[]) {
  try {
    yield* rows;
  } catch (error) {
    yield '\r\nThis file is incomplete. Download it again.\r\n';
    // The error closes the connection, so the row is first given its turn to be written.
    await setImmediate();
    throw error;
  }
}
