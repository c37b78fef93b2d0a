import type { Job } from '../content/kinds/jobs';
import type { BlockData } from '../content/parts';
import type { Finding } from './finding';

const countSamples = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce(
        (sum: number, inner) => sum + countSamples(inner),
        Number('sample' in value && value.sample === true),
      )
    : 0;

/** Reports each block that contains an entry with `sample: true`. */
export function sampleFindings(pages: Record<string, { blocks: BlockData[] }>): Finding[] {
  return Object.entries(pages).flatMap(([name, { blocks }]) =>
    blocks.flatMap((block, index) => {
      const count = countSamples(block);
      const problem = `${count === 1 ? '1 entry is a sample' : `${count} entries are samples`}. Put in your own and clear the sample mark, or remove them.`;
      const at = { file: `pages/${name}.yaml`, field: ['blocks', index] };
      return count ? [{ problem, where: `${at.file}, block ${index + 1} (${block.type})`, at }] : [];
    }),
  );
}

/** Reports sample jobs that are still open, because visitors can apply for them. */
export const sampleJobFindings = (jobs: Record<string, Job>): Finding[] =>
  Object.values(jobs)
    .filter(({ sample, closed }) => sample && !closed)
    .map(({ slug }) => ({
      problem:
        'This job is a sample, and visitors can apply for it. Describe your own and clear the sample mark, or close it.',
      where: `jobs/${slug}.yaml`,
      at: { file: `jobs/${slug}.yaml`, field: ['sample'] },
    }));
