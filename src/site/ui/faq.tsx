import { useId } from 'react';
import type { Question } from '../../content/parts';
import { StructuredData } from '../seo/structured-data';
import { AccordionItem } from './accordion';
import { plainText, RichText } from './rich-text';

export function Faq({ questions }: { questions: Question[] }) {
  const group = useId();
  const mainEntity = questions.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: plainText(answer) },
  }));
  return (
    <div>
      {questions.map(({ question, answer }) => (
        <AccordionItem key={question} group={group} summary={question}>
          <RichText text={answer} className="max-w-2xl" />
        </AccordionItem>
      ))}
      <StructuredData type="FAQPage" data={{ mainEntity }} />
    </div>
  );
}
