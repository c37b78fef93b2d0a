import type { CalculatorWords } from '../../content/words/calculator';
import { fill } from '../../lib/placeholders';
import { DialogLink } from '../lead-form/dialog-link';
import { formatMoney } from './amounts';
import { type Assumptions, estimate } from './estimate';
import { type Examples, inputsFrom } from './inputs';
import { InputsCard, resultAnchor } from './inputs-card';
import { Results } from './results';
import { timeFreed, topicOf } from './sentences';
import { useInputs } from './use-inputs';

interface CalculatorProps {
  page: string;
  query: Record<string, string>;
  assumptions: Assumptions;
  examples: Examples;
  demo: { form: string; title: string; withFigures: string; withoutFigures: string };
  words: CalculatorWords;
}

export function Calculator({ page, query, assumptions, examples, demo, words }: CalculatorProps) {
  const { inputs, change, flushToUrl } = useInputs(inputsFrom(query, examples, assumptions), examples);
  const { currency } = inputs;
  const { result, errors } = estimate(inputs, assumptions, words);
  const topic = result && topicOf(result, currency, words);
  const request = { page, form: demo.form, title: demo.title };
  return (
    <div className="grid gap-5 lg:grid-cols-[25rem_1fr]">
      <InputsCard {...{ inputs, errors, query, assumptions, words }} onChange={change} onLeave={flushToUrl} />
      <div id={resultAnchor} className="tone-night flex flex-col rounded-card p-5 sm:p-8">
        <h2 className="eyebrow tracking-normal">{words.result}</h2>
        <p role="status" className="mt-2 text-muted">
          <b className="block text-h1 text-fg wrap-anywhere">
            {result && formatMoney(result.spendFreed, currency, words.units)}
          </b>{' '}
          <span className="mt-2 block">{result ? timeFreed(result, currency, words) : words.incomplete}</span>
        </p>
        {result && <Results {...{ result, currency, assumptions, words }} />}
        <div className="mt-auto flex flex-wrap gap-3 pt-7 max-sm:*:grow">
          {topic && (
            <DialogLink
              {...request}
              label={demo.withFigures}
              placement="with-figures"
              topic={topic}
              text={fill(words.attached, { topic })}
              className="button"
            />
          )}
          <DialogLink
            {...request}
            label={topic ? demo.withoutFigures : demo.title}
            placement="without-figures"
            className={topic ? 'button button-outline' : 'button'}
          />
        </div>
      </div>
    </div>
  );
}
