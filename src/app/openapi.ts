import { OpenAPIGenerator } from '@orpc/openapi';
import { ZodToJsonSchemaConverter } from '@orpc/zod/zod4';
import { version } from '../../package.json';
import { router } from './router';

const errorReply = {
  description:
    '400 for bad input, 403 for a role that may not do it, 404, 409 when the data has changed meanwhile, 413 or 415',
  content: {
    'application/json': {
      schema: { type: 'object' as const, properties: { error: { type: 'string' as const } }, required: ['error'] },
    },
  },
};

/** Describes the procedures that have a summary. The others serve the desk's own screens, and may change. */
export async function openApiDocument() {
  const document = await new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] }).generate(router, {
    info: { title: 'The desk’s API', version },
    servers: [{ url: '/api' }],
    security: [{ sharedToken: [] }],
    components: { securitySchemes: { sharedToken: { type: 'http', scheme: 'bearer' } } },
    filter: ({ contract }) => Boolean(contract['~orpc'].route.summary),
  });
  for (const operation of Object.values(document.paths ?? {}).flatMap((path) =>
    [path?.get ?? [], path?.post ?? []].flat(),
  )) {
    Object.assign(operation.responses ?? {}, { 401: { description: 'Not signed in' }, '4XX': errorReply });
  }
  return document;
}
