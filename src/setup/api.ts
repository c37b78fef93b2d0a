import type { FastifyInstance } from 'fastify';
import type { DeskContext } from '../app/desk-context';
import { editorRoutes } from '../documents/editor-procedure';
import { launchLines } from './launch-checklist';

export function launchRoutes(app: FastifyInstance, context: DeskContext): void {
  editorRoutes(app, context).get('launch', {}, (editor) => launchLines(editor, context.settings));
}
