import type { Status } from '../../content/parts';
import type { Outputs } from '../../desk/ui/api';
import type { ImportState } from '../../store/import-schema';

export type Run = Outputs['imports']['get'];
export type ImporterInfo = Run['importer'];

const statuses: Record<ImportState, Status> = {
  checking: { label: 'Checking', signal: 'accent' },
  ready: { label: 'Not imported yet', signal: 'accent' },
  importing: { label: 'Importing', signal: 'accent' },
  done: { label: 'Finished', signal: 'safe' },
  stopped: { label: 'Stopped', signal: 'threat' },
};

export const statusOf = ({ state, error }: Pick<Run, 'state' | 'error'>): Status =>
  state === 'ready' && error ? { label: 'Cannot be imported', signal: 'threat' } : statuses[state];
