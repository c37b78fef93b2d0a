import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

interface Process {
  name: string;
  note: string;
  technique?: string;
  children?: Process[];
}

const processFields = {
  name: line('Program'),
  note: line('What it does'),
  technique: line('Technique', { help: 'With one, it is drawn as part of the attack.' }).optional(),
};

/** The schema limits the depth, because a phone has room for only a few levels. */
const processes = (levels: number): z.ZodType<Process[]> =>
  list(
    'Processes',
    group('Process', { ...processFields, ...(levels > 1 && { children: processes(levels - 1).optional() }) }),
    { max: 6 },
  ) as z.ZodType<Process[]>;

const schema = group('Tree of processes', {
  ...frameFields,
  tree: processes(5),
});

/** Draws the elbow to each child, and continues the vertical line past every child but the last. */
const branchClass =
  'relative pt-3 pl-4 sm:pl-8 before:absolute before:top-0 before:left-0 before:h-9 before:w-4 sm:before:w-8 before:rounded-bl-control before:border-b before:border-l before:border-muted not-last:after:absolute after:inset-y-0 after:left-0 not-last:after:border-l after:border-muted';

function Tree({ nodes, nested }: { nodes: Process[]; nested?: boolean }) {
  return (
    <ul className={nested ? 'ml-3 sm:ml-6' : 'p-4 sm:p-6'}>
      {nodes.map(({ name, note, technique, children }) => (
        <li key={name} className={nested ? branchClass : undefined}>
          <p
            className={`flex flex-wrap items-center justify-between gap-x-3 rounded-control border px-3.5 py-2 ${technique ? 'border-threat/50 bg-threat/5' : 'border-line'}`}
          >
            <b className="font-mono">{name}</b> {technique && <Chip label={technique} signal="threat" />}{' '}
            <span className="w-full text-muted">{note}</span>
          </p>
          {children && <Tree nodes={children} nested />}
        </li>
      ))}
    </ul>
  );
}

function ProcessTreeDrawing({ tree, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame} className="tone-night">
      <Tree nodes={tree} />
    </Illustration>
  );
}

export const processTreeDrawing = defineBlock({
  type: 'process-tree',
  label: 'Tree of processes',
  help: 'Which program started which, with the hostile ones marked.',
  schema,
  Component: ProcessTreeDrawing,
  sample: {
    title: 'Tree of processes',
    tree: [{ name: 'parent.exe', note: 'What it does', children: [{ name: 'child.exe', note: 'What it does' }] }],
  },
});
