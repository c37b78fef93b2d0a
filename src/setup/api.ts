import { editorGet } from '../documents/editor-procedure';
import { launchLines } from './launch-checklist';

export const setupApi = {
  launchCheck: editorGet('launch').handler(({ context }) =>
    launchLines(context.editor, context.settings, context.connections),
  ),
};
