import { blocks } from '../../src/site/blocks';
import { drawings } from '../../src/site/drawings';
import { withPictures } from '../../test/support/documents';
import { expectAccessible } from '../support/axe';
import { expect, test, visit } from '../support/fixtures';
import { expectToFit } from '../support/overflow';

test.describe.configure({ mode: 'default' });

const backgrounds = ['paper', 'tint', 'night'];
const sampleOf = ({ type, sample }) => ({ type, ...withPictures(sample) });

/** The sample in each of its layouts. */
const layoutsOf = (block) =>
  (block.schema.shape.layout?.unwrap().options ?? [undefined]).map((layout) => ({ ...sampleOf(block), layout }));

const pageOf = (name, some) => [
  `pages/samples-${name}.yaml`,
  { path: `/samples/${name}`, title: name, description: name, blocks: some },
];
const headless = ['calculator', 'incident-reporting'];
const hasBackground = ({ schema }) => 'background' in schema.shape;

const pages = [
  ...backgrounds.flatMap((background) => [
    pageOf(
      background,
      blocks.entries
        .filter(hasBackground)
        .flatMap(layoutsOf)
        .map((block) => ({ ...block, background })),
    ),
    pageOf(
      `drawings-${background}`,
      drawings.entries.map((drawing) => ({
        type: 'split',
        title: drawing.label,
        layout: 'picture-below',
        background,
        picture: sampleOf(drawing),
      })),
    ),
  ]),
  ...blocks.entries
    .filter((block) => !hasBackground(block) && !block.scriptless)
    .map((block) =>
      pageOf(block.type, (headless.includes(block.type) ? [blocks.find('hero'), block] : [block]).map(sampleOf)),
    ),
];

test.beforeAll(({ site }) => site.publish(Object.fromEntries(pages)));

for (const [, { path }] of pages)
  test(`${path} passes axe and fits a phone`, async ({ page, allowError }) => {
    allowError(/^404: /);
    await expect.poll(async () => (await page.request.get(path)).status()).toBe(200);
    await visit(page, path);
    await expectAccessible(page);
    await expectToFit(page);
  });
