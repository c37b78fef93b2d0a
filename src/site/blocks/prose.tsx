import type { z } from 'zod';
import type { Part } from '../../content/articles/pieces';
import { choice, group, list } from '../../content/fields';
import { fact } from '../../content/parts';
import { runningText } from '../../content/rich-text/field';
import { defineBlock } from '../block';
import { ArticleBody } from '../blog/body/article-body';
import { useSite } from '../context';
import { FactList } from '../ui/fact-list';
import { Heading } from '../ui/heading';
import { piecesIn } from '../ui/rich-text';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Text', {
  ...headingFields,
  title: headingFields.title.optional(),
  paragraphs: runningText('Paragraphs', { formatting: 'article' }),
  facts: list('Facts under the heading', fact, { max: 8 }).optional(),
  layout: choice(
    'Layout',
    { beside: 'Beside the heading', under: 'Under the heading, as an article' },
    'Unless set, text with more than paragraphs and lists goes under the heading.',
  ).optional(),
  ...sectionFields,
});

function Body({ body }: { body: Part[] }) {
  const site = useSite();
  // A page that reads the articles is rendered again whenever one changes, so only those that list some do.
  const resources = JSON.stringify(body).includes('"tag":"Resources"') ? site.articles : [];
  return <ArticleBody body={body} resources={resources} />;
}

function Prose({ paragraphs, facts, layout, ...props }: z.output<typeof schema>) {
  const body = piecesIn(paragraphs);
  const { title } = props;
  const isBeside = layout ? layout === 'beside' : body.every(({ tag }) => ['p', 'ul', 'ol'].includes(tag));
  if (isBeside && title)
    return (
      <Section of={props} className="grid grid-cols-1 gap-x-20 gap-y-8 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
        <Heading {...props} title={title} />
        <div className={`row-span-2 text-lead *:first:*:first:mt-0 ${props.eyebrow ? 'lg:pt-10' : ''}`}>
          <Body body={body} />
        </div>
        {facts && <FactList facts={facts} className="self-end border-y border-line" />}
      </Section>
    );
  return (
    <Section
      of={props}
      className="grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[minmax(0,50rem)_17rem] lg:justify-between"
    >
      {(title || props.eyebrow || props.text || props.actions || props.link) && (
        <Heading {...props} title={title ?? ''} className="col-span-full" />
      )}
      {facts && <FactList facts={facts} className="border-y border-line lg:order-last" />}
      <div className="*:first:*:first:mt-0 lg:text-[1.1875rem]">
        <Body body={body} />
      </div>
    </Section>
  );
}

export const prose = defineBlock({
  type: 'prose',
  label: 'Text',
  help: 'A few paragraphs, or a whole press release with headings, lists, tables and pictures.',
  schema,
  Component: Prose,
  sample: {
    title: 'Say what the story is',
    paragraphs: ['Begin with what the reader already knows.', 'Then add what they do not.'],
  },
});
