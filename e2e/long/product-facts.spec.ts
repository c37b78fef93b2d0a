import { trialKitPath } from '../../src/content/kinds/trial-kit';
import { articleSource } from '../../test/support/articles';
import { shared } from '../../test/support/shared-documents';
import { expectAccessible } from '../support/axe';
import { test } from '../support/desk';
import { expect, visit } from '../support/fixtures';
import { expectToFit } from '../support/overflow';

const answers = (topic, layout, background) => ({
  type: 'product-answers',
  topic,
  layout,
  background,
  title: `About ${topic}`,
});
const asked = (topic) => [1, 2, 3, 4].map((number) => ({ question: `What is ${topic} question ${number}?` }));
const answered = (topic) =>
  asked(topic).map((fact, index) =>
    index < 3
      ? {
          ...fact,
          answer: 'A sample answer',
          detail: index ? 'Its conditions, in a sentence that runs to a second line.' : undefined,
        }
      : fact,
  );
const factsFrom = (make) => ({ deployment: make('deployment'), data: make('data'), support: make('support') });

const documents = {
  'claims.yaml': {
    ...shared.claims,
    sampled: { wording: '12 days', label: 'to finish', measured: 'In a sample trial.' },
  },
  'product-facts.yaml': factsFrom(asked),
  'articles/quoting.mdx': articleSource(`It took {sampled}. [Scorecard](${trialKitPath})`, {
    tags: shared.tags.tags.slice(0, 1),
  }),
  'pages/facts.yaml': {
    path: '/facts',
    title: 'Facts',
    description: 'For tests.',
    blocks: [
      { type: 'hero', title: 'Facts', text: 'It took {claim.sampled}.', claims: ['sampled'] },
      { type: 'integrations', title: 'About integrations', labels: { reads: 'Reads', acts: 'Can' } },
      answers('deployment', 'cards', 'tint'),
      answers('support', 'columns', 'night'),
      answers('data', 'rows', 'tint'),
    ],
  },
};

test('facts are hidden and listed until they are given, and a claim shows how it was measured', async ({
  page,
  desk,
}) => {
  const address = `${desk.url}/facts`;
  const served = async () => (await page.request.get(address)).text();
  const findings = () => desk.cli('check').catch(({ stdout }) => stdout);
  await desk.publish(documents);
  await expect.poll(served).toContain('In a sample trial.');
  expect(await served()).not.toMatch(/About (integrations|deployment|support|data)/);

  const integrations = ['Identity', 'Cloud', 'identity'].map((category, index) => ({
    name: `Sample source ${index + 1}`,
    category,
    reads: 'Sign-ins and changes to roles',
    acts: index ? 'Disable an account' : undefined,
  }));
  await desk.publish({ 'product-facts.yaml': { integrations, ...factsFrom(answered) } });
  await expect.poll(served).toContain('About integrations');
  const listed = await findings();
  expect(listed).toContain('support question 4');
  expect(listed).not.toMatch(/support question 1|connects to/);

  await visit(page, address);
  const main = page.getByRole('main');
  await expect(main.locator('h3')).toHaveText(['Identity', 'Cloud']);
  await expect(main.getByText('A sample answer')).toHaveCount(9);
  await expect(main.getByText('question 4')).toHaveCount(0);
  await expect(main.getByText('In a sample trial.')).toHaveCount(2);
  await expectAccessible(page);
  await expectToFit(page);

  await visit(page, `${desk.url}/blogs/quoting`);
  await expect(page.locator('article').getByText('In a sample trial.')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Scorecard' }).click();
  expect((await download).suggestedFilename()).toBe(trialKitPath.slice(1));
});
