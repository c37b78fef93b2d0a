import { expect, test } from 'vitest';
import { frontMatterSchema } from '../../../content/articles/front-matter';
import { kinds } from '../../../content/kinds';
import { blocks } from '../../../site/blocks';
import { drawings } from '../../../site/drawings';
import { syncLinkedFields } from './linked';
import { isTextField, specOf } from './spec';

/** Lists the fields that lack a label or a control. */
function unfit(spec, place) {
  if (spec.const !== undefined) return [];
  const entry = typeof spec.additionalProperties === 'object' && !spec.properties && spec.additionalProperties;
  const inner = Object.entries({ ...spec.properties, ...(spec.items && { '*': spec.items }), ...(entry && { entry }) });
  const isFit = spec.title && (spec.type || spec.oneOf || spec.control) && (!spec.enum || spec.labels);
  return [...(isFit ? [] : [place]), ...inner.flatMap(([key, each]) => unfit(each, `${place}.${key}`))];
}

test('every field of every block, drawing and kind has a label and a control', () => {
  const { pages, articles, redirects, ...others } = kinds;
  const schemas = [
    ...[...blocks.entries, ...drawings.entries].map(({ type, schema }) => [type, schema]),
    ['articles', frontMatterSchema],
    ...Object.entries(others).flatMap(([name, kind]) => ('schema' in kind ? [[name, kind.schema]] : [])),
  ];
  expect(schemas.flatMap(([name, schema]) => unfit(specOf(schema), name))).toEqual([]);
});

test('an unopened link is a text that can be searched for', () => {
  const address = specOf(kinds.unopenedLinks.schema).properties.links.items;
  expect([address.title, isTextField(address)]).toEqual(['Address', true]);
});

test.each([
  ['moved', ['Name', 'B', 'A'], ['b', 'a']],
  ['removed', ['Name', 'B'], ['b']],
  ['added', ['Name', 'A', 'B', ''], ['a', 'b', '']],
  ['renamed', ['Name', 'B', 'B'], ['a', 'b']],
])('cells follow a column that is %s', (_name, columns, values) => {
  const table = { columns, rows: [{ name: 'Row', values: ['a', 'b'] }] };
  const { rows } = syncLinkedFields(specOf(blocks.find('table').schema), table, 'columns', ['Name', 'A', 'B']);
  expect(rows).toEqual([{ name: 'Row', values }]);
});

test.each([
  ['renamed', ['Mail', 'Clouds'], 'Clouds'],
  ['moved', ['Cloud', 'Mail'], 'Cloud'],
  ['removed', ['Mail'], 'Cloud'],
])('a signal stays in a lane that is %s', (_name, lanes, lane) => {
  const drawing = { lanes, signals: [{ lane: 'Cloud', text: 'Cloud' }] };
  const { signals } = syncLinkedFields(specOf(drawings.find('incident').schema), drawing, 'lanes', ['Mail', 'Cloud']);
  expect(signals).toEqual([{ lane, text: 'Cloud' }]);
});
