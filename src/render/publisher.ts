import { once } from 'node:events';
import { makeSnapshot, type PublishTask } from './make-snapshot';

// A program of its own, so that rendering never holds up a request, and its memory is given back when it ends.

process.on('disconnect', () => process.exit());
const [task] = (await once(process, 'message')) as [PublishTask];
process.send?.(await makeSnapshot(task));
