import { once } from 'node:events';
import { makeSnapshot, type PublishTask } from './make-snapshot';

// Rendering runs in a child process, so that it never delays a request, and its memory is freed when it ends.

process.on('disconnect', () => process.exit());
const [task] = (await once(process, 'message')) as [PublishTask];
process.send?.(await makeSnapshot(task));
