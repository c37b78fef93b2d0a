import { useId } from 'react';
import type { Question } from '../../content/parts';
import { StructuredData } from '../seo/structured-data';
import { AccordionItem } from './accordion';

export function Faq({ questions }: { questions: Question[] }) {
  const group = useId();
  const mainEntity = questions.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  return (
    <div>
      {questions.map(({ question, answer }) => (
        <AccordionItem key={question} group={group} summary={question}>
          <p className="max-w-2xl">{answer}</p>
        </AccordionItem>
      ))}
      <StructuredData type="FAQPage" data={{ mainEntity }} />
    </div>
  );
}
