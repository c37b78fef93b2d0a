import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Icon } from '../ui/icon';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Question and answer', {
  ...frameFields,
  question: line('Question'),
  searches: list('Searches', group('Search', { text: line('Search'), result: line('Result') }), { max: 8 }),
  answer: paragraph('Answer'),
});

function QuestionDrawing({ question, searches, answer, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame} className="flex flex-col">
      <div className="grid grow content-between gap-5 p-4 sm:p-6">
        <p className="tone-brand justify-self-end rounded-card px-4 py-2.5 text-base font-medium">{question}</p>
        <ol>
          {searches.map(({ text, result }) => (
            <li key={text} className="flex items-center gap-3 border-b border-line py-2 first:border-t">
              <Icon name="check" className="size-4 text-safe" />
              <span className="grow text-muted">{text}</span> <b className="flex-none">{result}</b>
            </li>
          ))}
        </ol>
        <p className="text-base">{answer}</p>
      </div>
    </Illustration>
  );
}

export const questionDrawing = defineBlock({
  type: 'question',
  label: 'Question and answer',
  help: 'A question in plain words, the searches that it led to, and the answer.',
  schema,
  Component: QuestionDrawing,
  sample: {
    title: 'Question and answer',
    question: 'What was asked?',
    searches: [{ text: 'What was searched', result: 'Found' }],
    answer: 'The answer.',
  },
});
