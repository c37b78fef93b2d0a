import { counted } from '../lib/wording';
import { blocks } from '../site/blocks';
import type { CheckedSite } from './checked-site';
import { type Finding, type Line, those } from './finding';

const countSamples = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce(
        (sum: number, inner) => sum + countSamples(inner),
        Number('sample' in value && value.sample === true),
      )
    : 0;

function companySamples({ content: { vendor }, at }: CheckedSite): Line[] {
  const unnamed = vendor.leaders.flatMap(({ name, role }, index) =>
    name ? [] : { title: `The ${role} has no name`, place: at('vendor.yaml', 'leaders', index, 'name') },
  );
  const unnumbered = (['certifications', 'recognitions'] as const).flatMap((key) =>
    vendor[key].flatMap(({ name, identifier }, index) =>
      identifier
        ? []
        : { title: `${name} is shown with no number`, place: at('vendor.yaml', key, index, 'identifier') },
    ),
  );
  return [...unnamed, ...unnumbered];
}

const pageSamples = ({ content: { pages }, at }: CheckedSite): Line[] =>
  Object.entries(pages).flatMap(([name, page]) =>
    page.blocks.flatMap((block, index) => {
      const count = countSamples(block);
      const title = `${blocks.find(block.type)?.label}: ${counted(count, 'sample')}`;
      return count ? { title, place: at(`pages/${name}.yaml`, 'blocks', index) } : [];
    }),
  );

/** A closed job is left out, because nobody can apply for it. */
const jobSamples = ({ content: { jobs }, at }: CheckedSite): Line[] =>
  Object.values(jobs)
    .filter(({ sample, closed }) => sample && !closed)
    .map(({ slug, title }) => ({ title: `Open job: ${title}`, place: at(`jobs/${slug}.yaml`) }));

export function sampleFindings(site: CheckedSite): Finding[] {
  const items = [...companySamples(site), ...pageSamples(site), ...jobSamples(site)];
  return those([
    items[0] && {
      group: 'content',
      blocks: true,
      title: `Visitors can see samples in ${counted(items.length, 'place')}`,
      text: 'Put in your own and untick “This is a sample”, or hide them all for now.',
      place: items[0].place,
      items,
      hides: 'samples',
    },
  ]);
}
