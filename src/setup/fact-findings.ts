import { factTopics, type ProductFacts, productFacts } from '../content/kinds/product-facts';
import type { Finding } from './finding';

const file = productFacts.files;

/** The buyers' questions that the site cannot answer yet. */
export function factFindings(facts: ProductFacts): Finding[] {
  const at = (key: string, problem: string) => ({ problem, where: `${file}, ${key}`, at: { file, field: [key] } });
  const unanswered = Object.entries(factTopics).flatMap(([topic, name]) => {
    const open = facts[topic as keyof typeof factTopics].filter(({ answer }) => !answer);
    const questions = open.map(({ question }) => question).join(' ');
    return open.length ? [at(topic, `${name}: these stay off the site until you answer them. ${questions}`)] : [];
  });
  const unlisted = at('integrations', 'The site does not say what the product connects to. List its integrations.');
  return facts.integrations.length ? unanswered : [unlisted, ...unanswered];
}
