import type { z } from 'zod';
import { group, line, list, paragraph } from '../../content/fields';
import { defineBlock } from '../block';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const schema = group('Note on a file', {
  ...frameFields,
  subject: line('Subject'),
  paragraphs: list('Paragraphs', paragraph('Paragraph'), { max: 8 }),
  signatures: list('Signatures', group('Signature', { role: line('Who'), time: line('When') }), { min: 0, max: 4 }),
});

function FileNoteDrawing({ subject, paragraphs, signatures, ...frame }: z.output<typeof schema>) {
  return (
    <Illustration {...frame}>
      {/* The green sheet, ruled margin and numbered paragraphs of a government file. */}
      <div className="bg-safe/10 pl-9 text-base sm:pl-14">
        <div className="border-l-4 border-double border-safe/40 p-4 sm:p-6">
          <p className="font-semibold">{subject}</p>
          <ol className="mt-4 grid gap-4">
            {paragraphs.map((text, index) => (
              <li key={text} className="relative">
                <span aria-hidden="true" className="absolute -left-11 text-safe sm:-left-15">{`${index + 1}.`}</span>
                {text}
              </li>
            ))}
          </ol>
          {signatures.map(({ role, time }) => (
            <p key={role} className="mt-4 text-right text-sm">
              <b className="text-safe">{role}</b> {time}
            </p>
          ))}
        </div>
      </div>
    </Illustration>
  );
}

export const fileNoteDrawing = defineBlock({
  type: 'file-note',
  label: 'Note on a file',
  help: 'A numbered note on a government file, with signatures.',
  schema,
  Component: FileNoteDrawing,
  sample: {
    title: 'Note on a file',
    subject: 'Subject: what it concerns',
    paragraphs: ['What happened.'],
    signatures: [{ role: 'Approved', time: '09:00' }],
  },
});
