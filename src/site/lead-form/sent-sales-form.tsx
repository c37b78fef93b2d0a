import type { Ref } from 'react';
import type { SalesForms } from '../../content/kinds/sales-forms';
import type { FormSetup } from './form-view';
import { NextStep } from './next-step';
import { FormLinks } from './result';
import type { Stored } from './send';

const reopenings = ['correct', 'again'] as const;
export type Reopening = (typeof reopenings)[number];

interface SentSalesFormProps {
  setup: FormSetup;
  words: SalesForms['nextStep'];
  sent: Stored & { email?: string };
  onReopen(reason: Reopening): void;
  ref?: Ref<HTMLDivElement>;
}

/** What a sales form shows once a script has sent it. The thanks are in the toast, unless the form has its own panel. */
export function SentSalesForm({ setup, words, sent, onReopen, ref }: SentSalesFormProps) {
  const { success, panel } = setup.form;
  return (
    <>
      {/* Screen readers skip the toast, and a short window has none. */}
      {!panel && <p className="mb-4 text-base [@media(height>=24rem)]:sr-only">{success}</p>}
      <NextStep
        ref={ref}
        words={words}
        newTab={setup.newTab}
        thanks={panel ? { title: setup.words.thanks, text: success } : undefined}
        email={sent.email}
        bookingUrl={sent.bookingUrl}
        links={<FormLinks setup={setup} unlocked={sent.unlocked} />}
      >
        {reopenings.map((reason) => (
          <button key={reason} type="button" className="link" onClick={() => onReopen(reason)}>
            {words[reason]}
          </button>
        ))}
      </NextStep>
    </>
  );
}
