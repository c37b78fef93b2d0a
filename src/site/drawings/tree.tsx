import type { z } from 'zod';
import { choice, flag, group, line, list, paragraph } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { Chip } from '../ui/chip';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const box = group('Box', {
  title: line('Title'),
  text: paragraph('Text').optional(),
  status: status.optional(),
  filled: flag('Filled with the brand colour'),
});
type Box = z.output<typeof box> & { branches?: Box[] };

/** The schema limits the depth, because a phone has room for only a few levels. */
const boxes = (title: string, levels: number): z.ZodType<Box[]> =>
  list(
    title,
    group('Box', { ...box.shape, ...(levels > 1 && { branches: boxes('Branches', levels - 1).optional() }) }),
    { max: 6 },
  ) as z.ZodType<Box[]>;

const schema = group('Tree', {
  ...frameFields,
  boxes: boxes('Boxes', 5),
  layout: choice('Layout', {
    down: 'Branching downwards',
    across: 'Flowing to the right',
    programs: 'Programs, as in a terminal',
  }).optional(),
});
type Layout = z.output<typeof schema>['layout'];

function BoxText({ title, text, status, filled, layout, className }: Box & { layout: Layout; className: string }) {
  const colours = status?.signal === 'threat' ? 'border-threat bg-threat/5' : 'border-line';
  return (
    <p
      className={`flex flex-wrap items-center justify-between gap-x-3 gap-y-0.5 rounded-control px-3.5 py-2.5 ${filled ? 'tone-brand' : `border ${colours}`} ${className}`}
    >
      <b className={layout === 'programs' ? 'font-mono' : 'text-base'}>{title}</b>{' '}
      {/* A chip's own colour cannot be read on the brand's. */}
      {status && <Chip {...status} signal={filled ? 'muted' : status.signal} />}{' '}
      {text && <span className="w-full text-muted">{text}</span>}
    </p>
  );
}

/** `before` is the elbow to a branch, which it meets at `--at`, and `after` carries the line on to the next. */
const down = {
  list: 'ml-3 sm:ml-6',
  branch:
    'relative pt-3 pl-4 [--at:2.25rem] sm:pl-8 before:absolute before:top-0 before:left-0 before:h-(--at) before:w-4 sm:before:w-8 before:rounded-bl-control before:border-b before:border-l before:border-accent after:absolute after:inset-y-0 after:left-0 not-last:after:border-l after:border-accent',
};
const across = {
  list: `${down.list} relative md:flex-1 md:before:absolute md:before:top-1/2 md:before:right-full md:before:-mt-px md:before:w-6 md:before:border-t md:before:border-accent`,
  branch: `${down.branch} md:py-1.5 md:[--at:50%] md:before:rounded-none md:first:before:border-l-0 md:first:after:top-1/2`,
};

function Boxes({ boxes, layout, depth }: { boxes: Box[]; layout: Layout; depth: number }) {
  // Three levels fit side by side. Any others hang below the third.
  const isAcross = (level: number) => layout === 'across' && level < 3;
  const classes = depth === 0 ? { list: 'grid gap-3 p-4 sm:p-6', branch: '' } : isAcross(depth) ? across : down;
  return (
    <ul className={classes.list}>
      {boxes.map(({ branches, ...box }) => {
        const beside = branches && isAcross(depth + 1);
        return (
          <li key={box.title} className={`${classes.branch} ${beside ? 'items-center md:flex' : ''}`}>
            {classes === across && (
              <Icon
                name="chevron"
                className="absolute top-(--at) left-1 size-4 -translate-y-1/2 -rotate-90 text-accent sm:left-5"
              />
            )}
            <BoxText {...box} layout={layout} className={beside ? 'md:max-w-[min(35%,18rem)]' : ''} />
            {branches && <Boxes boxes={branches} layout={layout} depth={depth + 1} />}
          </li>
        );
      })}
    </ul>
  );
}

function TreeDrawing({ boxes, layout, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame} className={layout === 'programs' ? 'tone-night' : ''}>
      <Boxes boxes={boxes} layout={layout} depth={0} />
    </Illustration>
  );
}

export const treeDrawing = defineBlock({
  type: 'tree',
  label: 'Tree',
  help: 'Boxes that branch: a question and its explanations, where data goes, or which program started which.',
  schema,
  Component: TreeDrawing,
  sample: {
    title: 'Tree',
    boxes: [
      {
        title: 'Where it starts',
        filled: true,
        branches: [
          { title: 'A branch', text: 'One line about it', status: { label: 'Done', signal: 'safe' } },
          { title: 'Another branch', text: 'One line about it', status: { label: 'Held', signal: 'threat' } },
        ],
      },
    ],
  },
});
