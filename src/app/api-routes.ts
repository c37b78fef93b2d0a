import { OpenAPIHandler } from '@orpc/openapi/fastify';
import { type AnyProcedure, ORPCError, traverseContractProcedures } from '@orpc/server';
import type { FastifyInstance } from 'fastify';
import type { ProcedureMeta } from '../desk/procedure';
import { needs } from '../team/access';
import { describeError } from './api-errors';
import type { DeskContext } from './desk-context';
import { router } from './router';

/**
 * Adds one Fastify route for each procedure. Behind a single catch-all route, Fastify would read a request's body
 * before anyone knew its access rule or its size limit.
 */
export function apiRoutes(app: FastifyInstance, context: DeskContext): void {
  traverseContractProcedures({ router, path: [] }, ({ contract }) => {
    const procedure = contract as AnyProcedure;
    const meta: ProcedureMeta = procedure['~orpc'].meta;
    if (!meta.streamsBody) return addRoute(app, context, procedure, meta);
    app.register(async (scope) => {
      scope.removeAllContentTypeParsers();
      const type = meta.streamsBody === true ? 'application/octet-stream' : `${meta.streamsBody}`;
      scope.addContentTypeParser(type, (_request, stream, done) => done(null, stream));
      addRoute(scope, context, procedure, meta);
    });
  });

  // The generator is loaded on demand, because few servers are ever asked for this.
  app.get('/api/openapi.json', needs('signed-in'), async () => (await import('./openapi')).openApiDocument());
}

function addRoute(app: FastifyInstance, context: DeskContext, procedure: AnyProcedure, meta: ProcedureMeta): void {
  const { method = 'POST', path = '' } = procedure['~orpc'].route;
  // oRPC matches the path again, in its own way. Given only this procedure, it cannot reach one with another rule.
  const handler = new OpenAPIHandler(
    { procedure },
    {
      clientInterceptors: [async ({ next }) => (await next()) ?? {}],
      interceptors: [
        ({ next }) =>
          next().catch((error) => {
            throw new ORPCError('DESK_ERROR', { ...describeError(error, context.log), data: error.details });
          }),
      ],
      customErrorResponseBodyEncoder: ({ message, data }) => ({ error: message, ...data }),
    },
  );
  app.route({
    ...needs(meta.access),
    method,
    url: `/api${path.replace(/\{(\w+)\}/g, ':$1')}`,
    bodyLimit: meta.bodyLimit,
    async handler(request, reply) {
      const options = { prefix: '/api', context: { ...context, actor: request.actor, request, reply } } as const;
      if (!(await handler.handle(request, reply, options)).matched) reply.callNotFound();
      return reply;
    },
  });
}
