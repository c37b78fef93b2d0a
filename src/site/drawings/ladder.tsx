import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Ladder of responses', {
  ...frameFields,
  groups: list(
    'Groups',
    group('Group', {
      status,
      actions: list('Actions', group('Action', { text: line('Action'), affects: line('Whom it affects') }), { max: 5 }),
    }),
    { max: 3 },
  ),
});

function LadderDrawing({ groups, ...frame }: z.output<typeof schema>) {
  const rungs = groups.flatMap(({ actions }) => actions);
  return (
    <Illustration {...frame}>
      {groups.map(({ status, actions }, index) => (
        <div
          key={status.label}
          className={`px-4 py-5 sm:px-6 ${index > 0 ? 'border-t-2 border-dashed border-accent' : ''}`}
        >
          <Chip {...status} />
          <ul>
            {actions.map((action) => (
              <li
                key={action.text}
                className="mt-3 grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 sm:grid-cols-[10rem_1fr_6rem]"
              >
                {action.text}{' '}
                <span
                  className={`h-2 rounded-full border max-sm:order-last max-sm:col-span-full ${status.signal === 'safe' ? 'bg-safe text-safe' : 'bg-threat text-threat'}`}
                  style={{ width: `${100 * (1 - rungs.indexOf(action) / rungs.length) ** 2}%` }}
                />
                <span className="text-right text-muted">{action.affects}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Illustration>
  );
}

export const ladderDrawing = defineBlock({
  type: 'ladder',
  label: 'Ladder of responses',
  help: 'Actions from the mildest to the harshest, grouped by who may take them.',
  schema,
  Component: LadderDrawing,
  sample: {
    title: 'Ladder of responses',
    groups: [
      { status: { label: 'Done', signal: 'safe' }, actions: [{ text: 'A mild action', affects: 'Nobody' }] },
      { status: { label: 'Held', signal: 'threat' }, actions: [{ text: 'A harsh action', affects: 'A team' }] },
    ],
  },
});
