import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { longestDocument } from '../content/plain-lines';
import { isDocumentName } from '../content/read-content';
import { shortText, textOf } from '../desk/inputs';
import { needs } from '../team/access';
import { type Editor, EditorConflict, editorOf, type Person } from './editor';

export const file = textOf(200).refine(isDocumentName, 'name it in small letters, digits and hyphens');
export const text = textOf(longestDocument);
export const seen = { file, version: shortText };

/** The largest request compares two documents, at up to three bytes a character. */
const bodyLimit = longestDocument * 6 + 4096;

/** Gives `get` and `post`, which add a route below `/api/editor/` with the schema of its query or body. */
export function editorRoutes(app: FastifyInstance, context: DeskContext) {
  const route =
    (method: 'GET' | 'POST') =>
    <Shape extends z.ZodRawShape>(
      name: string,
      shape: Shape,
      answer: (editor: Editor, given: z.output<z.ZodObject<Shape>>, person: Person) => Promise<unknown>,
    ) =>
      app.route({
        ...needs('publish'),
        method,
        url: `/api/editor/${name}`,
        bodyLimit,
        async handler({ actor, query, body }) {
          const editor = editorOf(context);
          if (!editor) throw new EditorConflict('This server shows the files in content/, so edit those.');
          const given = z.object(shape).parse(method === 'GET' ? query : body);
          return (await answer(editor, given, { ...actor, isAdmin: actor.roles.includes('admin') })) ?? {};
        },
      });
  return { get: route('GET'), post: route('POST') };
}
