import type { z } from 'zod';
import { group, line, list, paragraph } from '../fields';
import { yamlFile } from '../kind';

export const factTopics = { deployment: 'Deployment', data: 'Data and AI', support: 'Support' };

const integration = group('Integration', {
  name: line('Name', { max: 60 }),
  category: line('Category', {
    max: 40,
    help: 'Such as Identity or Cloud. Those with the same one are listed together.',
  }),
  reads: line('What it reads', { max: 160 }),
  acts: line('What it can do there', { max: 160 }).optional(),
});

const fact = group('Question', {
  question: line('Question', { max: 120 }),
  answer: line('Answer', {
    max: 160,
    help: 'A few words. The question stays off the site until it has one.',
  }).optional(),
  detail: paragraph('Detail', { max: 600, help: 'Limits, conditions, and what costs extra.' }).optional(),
}).refine(({ answer, detail }) => answer || !detail, {
  path: ['answer'],
  error: 'is needed before the detail can be shown',
});

const facts = (title: string) => list(title, fact, { min: 0, max: 12 }).default([]);

const schema = group(
  'Product facts',
  {
    integrations: list('What it connects to', integration, { min: 0, max: 200 }).default([]),
    deployment: facts(factTopics.deployment),
    data: facts(factTopics.data),
    support: facts(factTopics.support),
  },
  'What a buyer asks before short-listing. Only what you fill in is shown.',
);

export type ProductFacts = z.output<typeof schema>;

export const productFacts = {
  ...yamlFile('Product facts', 'product-facts.yaml', schema),
  help: 'Answers to what buyers ask, and what the product connects to',
};
