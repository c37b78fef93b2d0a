import { each, type Load, type Old } from '../old-modules';
import { figures, ids, table } from './parts';

const sheetTable = (old: Old) => ({ title: old.title, ...table(old) });

export function datasheet(load: Load) {
  const { meta, masthead, coverage, modes, rollout, footer, toolbar, ...same } = load('datasheet', {
    copyrightYear: '{copyrightYear}',
  });
  const sheet = {
    type: 'datasheet',
    masthead: { ...masthead, claims: ids(masthead.claims) },
    flow: same.flow,
    coverage: sheetTable(coverage),
    uses: same.uses,
    modes: sheetTable(modes),
    safeguards: same.safeguards,
    rollout: { ...rollout, stages: figures(rollout.stages) },
    questions: same.questions,
    contact: same.contact,
    footer: { text: footer.text, page: footer.page('{number}') },
  };
  return { path: load('paths').paths.datasheet, name: 'Data Sheet', ...meta, blocks: [sheet] };
}

/** Version 1 chose some sentences and rows by whether a tracking script was set. A document holds both. */
function partsOf(plain: Old, tracked: Old): object[] {
  if (typeof plain === 'string')
    return plain === tracked
      ? [{ text: plain }]
      : [
          { text: tracked, only: 'with-analytics' },
          { text: plain, only: 'without-analytics' },
        ];
  if (!plain.rows) return [plain];
  const always = each(plain.rows, ([name]) => name);
  const { rows, ...head } = table(tracked);
  const marked = rows.map((row) => ({ ...row, only: always.includes(row.name) ? undefined : 'with-analytics' }));
  return [{ table: { ...head, rows: marked } }];
}

export const legal = (dated: 'privacy' | 'terms') => (load: Load) => {
  const offices = [{ city: '{firstCity}' }];
  const { meta, lead, summary, sections } = load(dated, { offices })[dated];
  const tracked = load(dated, { offices, analyticsScriptUrl: 'set' })[dated].sections;
  const text = {
    type: 'legal',
    title: meta.title,
    lead,
    dated,
    summary,
    sections: each(sections, ({ blocks, ...section }, index) => ({
      ...section,
      parts: each(blocks, (block, place) => partsOf(block, tracked[index].blocks[place])).flat(),
    })),
  };
  return { path: load('paths').paths[dated], ...meta, blocks: [text] };
};
