import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { byId, shortText } from '../desk/inputs';
import { download, get, httpError, post } from '../desk/procedure';
import { allows } from '../desk/roles';
import { authorIdOf, personOf } from '../documents/editor';
import { inChunks } from '../lib/chunks';
import { authorNamesIn } from '../team/queries/users';
import { nameOf } from './given';
import { type ImporterEntry, type ImporterName, importerNames, importers } from './importers';
import { outcomes } from './outcomes';
import {
  addImport,
  beginImport,
  changeOptions,
  endRun,
  listImports,
  readImport,
  removeImport,
  type StoredImport,
  tidyImports,
} from './queries/imports';
import { eachLine, readLines } from './queries/lines';
import { reportAsCsv } from './report';
import type { ImportOptions } from './run-import';
import { checkRoom, receiveUpload } from './upload';

const anyImport = [...new Set(importerNames.map((name) => importers[name].needs))];
const changes = ['/imports', '/imports/{id}'] as const;

const mayRun = ({ actor }: RequestContext, kind: ImporterName) => allows(importers[kind].needs, actor);

/** What the screen needs to know of an importer. */
function describe({ site }: RequestContext, kind: ImporterName) {
  const { label, text, source, extra, options, next } = importers[kind];
  const withChoices = options.map(({ choices, ...option }) => ({
    ...option,
    choices: typeof choices === 'function' ? choices(site.shared()) : choices,
  }));
  return { kind, label, text, source, extra, next, options: withChoices };
}

function parseOptions({ options, hasColumns }: ImporterEntry, given: unknown): ImportOptions {
  const shape = options.map(({ key, isText, choices }) => {
    const text = shortText.refine((value) => typeof choices !== 'object' || !value || Object.hasOwn(choices, value));
    return [key, (isText || choices ? text.transform((value) => value || undefined) : z.boolean()).optional()];
  });
  if (hasColumns) shape.push(['columns', z.record(shortText, z.number().int().min(0).nullable()).default({})] as never);
  const { data } = z.object(Object.fromEntries(shape)).safeParse(given);
  if (!data) throw httpError(400, 'Those are not this import’s options. Reload the page.');
  return data as ImportOptions;
}

async function importFor(context: RequestContext, id: string): Promise<StoredImport> {
  const stored = await readImport(context.store.db, id);
  if (!stored || !mayRun(context, stored.kind)) throw httpError(404, 'This import is no longer here.');
  return stored;
}

async function summariser({ store }: RequestContext) {
  const nameOfAuthor = await authorNamesIn(store.db);
  return ({ id, kind, name, state, error, counts, at, person }: StoredImport) => {
    const isCommand = person.via === 'command';
    const by = nameOfAuthor(isCommand ? 'command line' : authorIdOf(person));
    return {
      id,
      label: importers[kind].label,
      name,
      state,
      error,
      counts,
      at,
      by,
      isCommand,
    };
  };
}

/** A command that is waiting for its turn has nothing to show, and is not the desk's to start. */
const isWaitingCommand = ({ person, state }: StoredImport) => person.via === 'command' && state === 'ready';

export const importsApi = {
  list: get('/imports', anyImport).handler(async ({ context }) => {
    await tidyImports(context.store);
    const all = await listImports(context.store.db);
    return {
      importers: importerNames.filter((kind) => mayRun(context, kind)).map((kind) => describe(context, kind)),
      recent: all
        .filter((each) => mayRun(context, each.kind) && !isWaitingCommand(each))
        .map(await summariser(context)),
    };
  }),

  /** A browser shows no answer until its upload ends, so it asks first. */
  room: get('/imports/room', anyImport)
    .input(z.object({ bytes: z.coerce.number<number>().min(0) }))
    .handler(({ context, input }) => checkRoom(context.settings.dataDir, input.bytes)),

  /** Takes the parts `options` (JSON), `source` and `extra`, with percent-encoded file names, and starts a dry run. */
  upload: post('/imports/upload', anyImport, { streamsBody: 'multipart/form-data' })
    .route({ inputStructure: 'detailed' })
    .input(z.object({ query: z.object({ kind: z.enum(importerNames) }), body: z.custom<FormData>() }))
    .handler(
      async ({
        context,
        input: {
          query: { kind },
        },
      }) => {
        const { actor, request, settings, site, store } = context;
        if (!mayRun(context, kind)) throw httpError(403, 'Your role does not allow that.');
        if (!site.installation)
          throw httpError(409, 'This server shows the files in content/. Import with "npm start".');
        const id = await context.importHost.hold(async (folder) => {
          const { source, extra, options: given } = await receiveUpload(request.raw, folder, settings.dataDir);
          if (!source) throw httpError(400, `Choose the ${importers[kind].source.label.toLowerCase()}.`);
          const [person, options] = [personOf(actor, actor.roles), parseOptions(importers[kind], given)];
          const id = await addImport(store, { kind, name: nameOf(source), state: 'checking', person, options });
          return { id, inputs: { source, extra } };
        });
        return { id };
      },
    ),

  get: get('/imports/{id}', anyImport)
    .input(byId)
    .handler(async ({ context, input }) => {
      await tidyImports(context.store);
      const stored = await importFor(context, input.id);
      const { kind, version, options, columns, progress, tally } = stored;
      const summary = (await summariser(context))(stored);
      return { ...summary, importer: describe(context, kind), version, options, columns, progress, tally };
    }),

  /** `seen` only tells the browser's cache one state of the list from another. */
  lines: get('/imports/{id}/lines', anyImport)
    .input(
      byId.extend({
        outcome: z.enum(outcomes),
        page: z.coerce.number<number>().int().min(1).max(1e6),
        seen: shortText.optional(),
      }),
    )
    .handler(async ({ context, input: { id, outcome, page } }) => {
      await importFor(context, id);
      return readLines(context.store.db, id, outcome, page);
    }),

  report: get('/imports/{id}/report', anyImport)
    .input(byId)
    .handler(async ({ context, input }) => {
      const { id, kind, state, at } = await importFor(context, input.id);
      const name = `import-${kind}-${state === 'ready' ? 'preview' : at.slice(0, 10)}.csv`;
      return download(context.reply, name, inChunks(reportAsCsv(eachLine(context.store.db, id))));
    }),

  check: post('/imports/{id}/check', anyImport, { changes })
    .input(byId.extend({ options: z.custom<ImportOptions>() }))
    .handler(async ({ context, input: { id, options } }) => {
      const { kind } = await importFor(context, id);
      if (!(await changeOptions(context.store.db, id, parseOptions(importers[kind], options))))
        throw httpError(409, 'This import has begun, so it cannot be changed.');
    }),

  start: post('/imports/{id}/start', anyImport, { changes })
    .input(byId.extend({ version: z.number().int().min(0).max(1e6) }))
    .handler(async ({ context, input }) => {
      const { actor, store } = context;
      if ((await importFor(context, input.id)).state === 'done') return;
      const result = await beginImport(store, input, personOf(actor, actor.roles));
      if (result === 'busy') throw httpError(409, 'Another import is running. Press Import once it has ended.');
      if (result === 'outdated') throw httpError(409, 'This import has just changed. Look at it again first.');
    }),

  discard: post('/imports/{id}/discard', anyImport, { changes: ['/imports'] })
    .input(byId)
    .handler(async ({ context, input: { id } }) => {
      await importFor(context, id);
      if (!(await removeImport(context.store.db, id))) throw httpError(409, 'This import has begun already.');
    }),

  stop: post('/imports/{id}/stop', anyImport, { changes })
    .input(byId)
    .handler(async ({ context, input }) => {
      const stored = await importFor(context, input.id);
      if (stored.person.via === 'command') throw httpError(409, 'Stop a command where it was started.');
      await endRun(context.store.db, { ...stored, state: 'importing' }, 'It was stopped on the desk.');
    }),
};
