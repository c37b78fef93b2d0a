import type { z } from 'zod';
import { choice, group, line, list, paragraph } from '../../content/fields';
import { status } from '../../content/parts';
import { defineBlock } from '../block';
import { useTrackers } from '../shell/trackers';
import { Chip, signalText } from '../ui/chip';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const noteLine = group('Line', {
  title: line('Label', { help: 'A line without one is numbered.' }).optional(),
  text: paragraph('Text'),
  status: status.optional(),
  withAnalytics: line('Text while a tracking script is set', {
    help: 'Settings › Company names the script.',
    slots: ['trackers'],
  }).optional(),
});

const schema = group('Note', {
  ...frameFields,
  subject: line('Subject').optional(),
  lines: list('Lines', noteLine, { max: 9 }),
  signatures: list('Signatures', group('Signature', { role: line('Who'), time: line('When') }), {
    min: 0,
    max: 4,
  }).optional(),
  layout: choice('Layout', {
    labels: 'Labels beside the lines',
    boxes: 'Labels that point to boxes',
    answers: 'Labels with short answers',
    steps: 'Steps to a good result',
    file: 'A government file',
  }).optional(),
});

const layoutClasses = {
  labels: {
    sheet: 'py-3 text-base',
    row: 'gap-x-4 py-2 sm:grid-cols-[6rem_1fr]',
    label: 'font-semibold text-accent',
    text: '',
  },
  boxes: {
    sheet: 'py-2 text-base sm:py-5',
    row: 'items-center gap-y-1 py-2.5 sm:grid-cols-[10rem_1fr]',
    label: 'flex items-center gap-3 text-sm font-semibold text-accent after:h-px after:grow sm:after:bg-accent',
    text: 'w-fit rounded-control border tone-tint border-accent px-3.5 py-2',
  },
  answers: {
    sheet: 'text-base',
    row: 'gap-x-6 border-line py-3.5 not-first:border-t sm:grid-cols-[auto_1fr]',
    label: 'text-muted',
    text: 'font-medium sm:text-right',
  },
  steps: {
    sheet: 'py-3 sm:py-5',
    row: 'grid-cols-[auto_1fr] gap-3 py-1.5 last:font-semibold last:text-safe',
    label: 'min-w-3 font-semibold text-accent',
    text: '',
  },
  file: {
    sheet:
      'relative bg-safe/10 py-3 pl-9 text-base before:absolute before:inset-y-0 before:left-9 before:border-l-4 before:border-double before:border-safe/40 sm:pl-14 sm:before:left-14',
    row: '-ml-9 grid-cols-[2.25rem_1fr] py-2 sm:-ml-14 sm:grid-cols-[3.5rem_1fr]',
    label: "text-safe after:content-['.']",
    text: '',
  },
};

const inset = 'px-4 sm:px-6';

function NoteDrawing({ subject, lines, signatures, layout = 'labels', ...frame }: z.output<typeof schema>) {
  const { trackers, withNames } = useTrackers();
  const classes = layoutClasses[layout];
  return (
    <Illustration {...frame}>
      <div className={classes.sheet}>
        {subject && <p className={`${inset} py-2 font-semibold`}>{subject}</p>}
        <dl>
          {lines.map(({ title, text, status, withAnalytics }, index) => (
            <div
              key={text}
              className={`grid ${inset} ${classes.row} ${status ? 'mt-3 border-t border-line bg-threat/5 py-4 last:-mb-3' : ''}`}
            >
              <dt className={status ? `font-semibold ${signalText[status.signal]}` : classes.label}>
                {title ?? index + 1}
              </dt>
              <dd className={classes.text}>
                <p className="not-last:mb-2">{trackers.length && withAnalytics ? withNames(withAnalytics) : text}</p>
                {status && <Chip {...status} />}
              </dd>
            </div>
          ))}
        </dl>
        {signatures?.map(({ role, time }) => (
          <p key={role} className={`${inset} py-2 text-right text-sm`}>
            <b className="text-safe">{role}</b> {time}
          </p>
        ))}
      </div>
    </Illustration>
  );
}

export const noteDrawing = defineBlock({
  type: 'note',
  label: 'Note',
  help: 'Labelled or numbered lines: findings, a case note, a worked example or a record.',
  schema,
  Component: NoteDrawing,
  sample: {
    title: 'Note',
    lines: [
      { title: 'Found', text: 'What was found' },
      { title: 'So', text: 'What follows' },
      { title: 'For you', text: 'What needs a decision', status: { label: 'Held', signal: 'threat' } },
    ],
  },
});
