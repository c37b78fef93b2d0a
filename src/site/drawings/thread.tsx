import type { z } from 'zod';
import { flag, group, line, list } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Thread of messages', {
  ...frameFields,
  messages: list(
    'Messages',
    group('Message', { from: line('From'), time: line('Time'), text: line('Text'), reply: flag('It is a reply') }),
    { max: 8 },
  ),
});

function ThreadDrawing({ messages, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame} className="max-w-lg">
      <ol className="grid gap-4 p-4 text-base sm:p-6">
        {messages.map(({ from, time, text, reply }) => (
          <li
            key={text}
            className={`rounded-card px-4 py-3 ${reply ? 'tone-brand ml-8 rounded-br-none' : 'mr-8 rounded-bl-none bg-line'}`}
          >
            <span className="mb-1 block text-xs text-muted">{`${from}, ${time}`}</span> {text}
          </li>
        ))}
      </ol>
    </Illustration>
  );
}

export const threadDrawing = defineBlock({
  type: 'thread',
  label: 'Thread of messages',
  help: 'Messages and replies, as on a phone.',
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
