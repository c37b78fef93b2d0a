import type { z } from 'zod';
import { group, line, list } from '../../content/fields';
import { point } from '../../content/parts';
import { defineBlock } from '../block';
import { useTrackers } from '../shell/trackers';
import { FactList } from '../ui/fact-list';
import { Illustration } from '../ui/illustration';
import { frameFields } from './fields';

const finding = group('Finding', {
  ...point.shape,
  withAnalytics: line('Text while a tracking script is set', {
    help: 'Settings › Company names the script.',
    slots: ['trackers'],
  }).optional(),
});

const schema = group('Findings', {
  ...frameFields,
  findings: list('Findings', finding, { max: 8 }),
});

function FindingsDrawing({ findings, ...frame }: z.output<typeof schema>) {
  const { trackers, withNames } = useTrackers();
  const facts = findings.map(({ title, text, withAnalytics }) => ({
    title,
    text: trackers.length && withAnalytics ? withNames(withAnalytics) : text,
  }));
  return (
    <Illustration {...frame}>
      <FactList facts={facts} className="px-4 sm:px-6" />
    </Illustration>
  );
}

export const findingsDrawing = defineBlock({
  type: 'findings',
  label: 'Findings',
  help: 'Labels with short answers.',
  schema,
  Component: FindingsDrawing,
  sample: { title: 'Findings', findings: [{ title: 'What was checked', text: 'What was found' }] },
});
