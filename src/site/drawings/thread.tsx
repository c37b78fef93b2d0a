import type { z } from 'zod';
import { flag, group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const message = group('Message', {
  from: line('From').optional(),
  time: line('Time').optional(),
  checks: list('What was checked first', group('Check', { text: line('Check'), result: line('Result') }), {
    max: 8,
  }).optional(),
  text: paragraph('Text'),
  reply: flag('The reader writes it'),
});

const schema = group('Thread of messages', { ...frameFields, messages: list('Messages', message, { max: 8 }) });

function ThreadDrawing({ messages, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame} className="flex max-w-2xl flex-col">
      <ol className="grid grow content-evenly gap-4 p-4 text-base sm:p-6">
        {messages.map(({ from, time, checks, text, reply }) => (
          <li
            key={text}
            className={`rounded-card px-4 py-3 ${reply ? 'tone-brand ml-8 justify-self-end rounded-br-none' : 'mr-8 rounded-bl-none bg-line'}`}
          >
            <span className="mb-1 block text-xs text-muted empty:hidden">
              {[from, time].filter(Boolean).join(', ')}
            </span>{' '}
            {checks?.map(({ text, result }) => (
              <p key={text} className="mb-2 flex items-center gap-3 border-b border-muted/40 pb-2 text-sm">
                <Icon name="check" className="size-4 text-safe" />
                <span className="grow text-muted">{text}</span> <b className="flex-none">{result}</b>
              </p>
            ))}
            {text}
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const threadDrawing = defineBlock({
  type: 'thread',
  label: 'Thread of messages',
  help: 'Messages and replies, or a question and its answer.',
  schema,
  Component: ThreadDrawing,
  sample: {
    title: 'Thread of messages',
    messages: [
      { from: 'Us', time: '09:00', text: 'A message' },
      { from: 'You', time: '09:01', text: 'A reply', reply: true },
    ],
  },
});
