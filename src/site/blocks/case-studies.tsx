import { useContext } from 'react';
import type { z } from 'zod';
import { code, group, line, list, paragraph } from '../../content/fields';
import { pictureFile } from '../../content/media';
import { actions, introFields, sample } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { Kolam } from '../art/kolam';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Actions } from '../ui/actions';
import { Heading, IsFirstBlockContext } from '../ui/heading';
import { Icon } from '../ui/icon';
import { Picture } from '../ui/picture';
import { RichText } from '../ui/rich-text';
import { SampleNote } from '../ui/sample-note';
import { Section, sectionFields } from './section';
import { picture } from './shared-fields';

const schema = group('Case studies', {
  ...introFields,
  studies: list(
    'Studies',
    group('Study', {
      anchor: code('Anchor'),
      title: line('Title'),
      company: line('Company'),
      industry: line('Industry'),
      logo: pictureFile('Logo', 'Without one, a kolam stands in.').optional(),
      challenge: runningText('Challenge', { formatting: 'lists' }),
      solution: runningText('Solution', { formatting: 'lists' }),
      results: list('Results', line('Result'), { max: 8 }),
      picture: picture.optional(),
      actions: actions.optional(),
      sample,
    }),
    { max: 12 },
  ),
  labels: group('Words', {
    read: line('Button in the list'),
    challenge: line('Above the challenge'),
    solution: line('Above the solution'),
    results: line('Above the results'),
    sample: line('Above a sample'),
    sampleNote: paragraph('Note shown while one is a sample'),
  }),
  ...sectionFields,
});
type Props = z.output<typeof schema>;

/** Every second study is dark, with its picture on the other side. */
function Study({
  study,
  labels,
  alternate,
}: {
  study: Props['studies'][number];
  labels: Props['labels'];
  alternate: boolean;
}) {
  const { sample, title, company, challenge, solution, results, picture, actions } = study;
  return (
    <Section of={study} tone={alternate ? 'night' : 'paper'}>
      <Heading eyebrow={sample ? `${labels.sample} · ${company}` : company} title={title} />
      <div
        className={`mt-8 grid items-start gap-x-20 gap-y-8 lg:mt-12 ${picture ? 'lg:grid-cols-2 lg:grid-rows-[auto_1fr]' : 'max-w-3xl'}`}
      >
        <div>
          <h3>{labels.challenge}</h3>
          <RichText text={challenge} className="mt-1 text-muted" />
          <h3 className="mt-6">{labels.solution}</h3>
          <RichText text={solution} className="mt-1 text-muted" />
          <h3 className="mt-6">{labels.results}</h3>
          <ul className="mt-2 grid gap-2 text-base">
            {results.map((result) => (
              <li key={result} className="flex gap-3">
                <Icon name="check" className="mt-0.5 size-5 text-safe" />
                {result}
              </li>
            ))}
          </ul>
        </div>
        {picture && (
          <div className={`lg:row-span-2 ${alternate ? 'lg:order-first' : ''}`}>
            <drawings.Any {...picture} />
          </div>
        )}
        {actions && <Actions actions={actions} />}
      </div>
    </Section>
  );
}

function CaseStudies({ studies, labels, ...props }: Props) {
  const isFirstBlock = useContext(IsFirstBlockContext);
  return (
    <>
      <Section of={props} tone="night" spacing={isFirstBlock ? 'opening' : 'usual'}>
        <Heading {...props} size={isFirstBlock ? 'large' : undefined} />
        <ul className="card mt-10 divide-y divide-line lg:mt-14">
          {studies.map(({ anchor, title, company, industry, logo }) => (
            <li key={anchor} className="flex flex-wrap items-center gap-x-6 gap-y-4 p-4 sm:p-6">
              {logo ? (
                <Picture
                  src={logo}
                  alt=""
                  sizes="48px"
                  className="size-12 rounded-control bg-[#fff] object-contain p-1"
                />
              ) : (
                <Kolam seed={company} columns={3} rows={3} weight={1.3} className="size-12 text-accent" />
              )}
              <p className="grow basis-40">
                <span className="block text-sm text-muted">{`${industry} · ${company}`}</span>{' '}
                <b className="text-h4">{title}</b>
              </p>
              <a href={`#${anchor}`} className="button button-outline max-sm:w-full">
                {labels.read}
                <span className="sr-only">{`: ${title}`}</span>
              </a>
            </li>
          ))}
        </ul>
        {studies.some(({ sample }) => sample) && <SampleNote className="mt-4">{labels.sampleNote}</SampleNote>}
      </Section>
      <IsFirstBlockContext value={false}>
        {studies.map((study, index) => (
          <Study key={study.anchor} study={study} labels={labels} alternate={index % 2 === 1} />
        ))}
      </IsFirstBlockContext>
    </>
  );
}

export const caseStudies = defineBlock({
  type: 'case-studies',
  label: 'Case studies',
  help: 'A list of studies, and then each in full.',
  schema,
  Component: CaseStudies,
  sample: {
    title: 'Say what the cases show',
    studies: [
      {
        anchor: 'first-case',
        title: 'Say what happened',
        company: 'The customer',
        industry: 'Their industry',
        challenge: 'What they faced.',
        solution: 'What was done.',
        results: ['What came of it'],
        sample: true,
      },
    ],
    labels: {
      read: 'Read Case Study',
      challenge: 'Challenge',
      solution: 'Solution',
      results: 'Results',
      sample: 'Sample case',
      sampleNote: 'This describes no real customer.',
    },
  },
});
