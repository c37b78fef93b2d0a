import type { CalculatorWords } from '../../content/words/calculator';
import { fill } from '../../lib/placeholders';
import { Choices } from '../ui/choices';
import { HiddenFields } from '../ui/hidden-fields';
import { useHydrated } from '../ui/use-hydrated';
import { currencies } from './amounts';
import type { Assumptions, Errors } from './estimate';
import { costKey, type Inputs, inputKeys } from './inputs';

export const resultAnchor = 'result';

type FieldName = Exclude<keyof Inputs, 'currency'>;

const onlyWhenChosen = {
  INR: 'group-has-[[value=USD]:checked]:hidden',
  USD: 'group-has-[[value=INR]:checked]:hidden',
};

interface InputsCardProps {
  inputs: Inputs;
  errors: Errors;
  /** The query parameters that the server rendered the page with. */
  query: Record<string, string>;
  assumptions: Assumptions;
  words: CalculatorWords;
  onChange(change: Partial<Inputs>): void;
  onLeave(): void;
}

/** A GET form, so that the server can calculate the result before hydration or without JavaScript. */
export function InputsCard({ inputs, errors, query, assumptions, words, onChange, onLeave }: InputsCardProps) {
  const others = Object.entries(query).filter(([name]) => !inputKeys.includes(name));
  const control = (name: FieldName, error?: string) => ({
    id: name,
    name,
    value: inputs[name],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ [name]: target.value }),
    'aria-invalid': Boolean(error),
    'aria-describedby': `${name}-note`,
  });
  const note = (name: FieldName, hint?: string, error?: string) => (
    <p id={`${name}-note`} className={error ? 'field-error' : 'mt-1 text-xs text-muted'}>
      {error ?? hint}
    </p>
  );
  // Before hydration both cost fields are rendered, and CSS shows the one for the chosen currency.
  const costs = useHydrated() ? [inputs.currency] : currencies;

  return (
    <form
      action={`#${resultAnchor}`}
      onSubmit={(event) => event.preventDefault()}
      onBlur={onLeave}
      autoComplete="off"
      className="group card p-5 sm:p-7"
    >
      <HiddenFields values={Object.fromEntries(others)} />
      <h2 className="text-h4">{words.inputs}</h2>
      <p className="mt-1 text-sm text-muted">{words.examples}</p>
      <div className="mt-5 grid gap-4">
        {' '}
        <Choices
          legend={words.currency}
          name="currency"
          options={currencies.map((value) => ({ value, label: words.currencies[value] }))}
          value={inputs.currency}
          onChange={(currency) => onChange({ currency })}
          className="grid-cols-2"
        />
        {(['alerts', 'minutes'] as const).map((name) => (
          <div key={name}>
            <label htmlFor={name} className="field-label">
              {words[name]}
            </label>
            <input {...control(name, errors[name])} inputMode="decimal" className="control" />
            {note(name, undefined, errors[name])}
          </div>
        ))}
        {costs.map((currency) => {
          const name = costKey(currency);
          const error = currency === inputs.currency ? errors.cost : undefined;
          return (
            <div key={name} className={onlyWhenChosen[currency]}>
              <label htmlFor={name} className="field-label">
                {words.cost}
              </label>
              <input {...control(name, error)} className="control" />
              {note(name, words.costHint[currency], error)}
            </div>
          );
        })}
        <div>
          <div className="field-label flex justify-between">
            <label htmlFor="reduction">{words.reduction}</label>
            <span className="text-accent">{`${inputs.reduction}%`}</span>
          </div>
          <input
            {...control('reduction')}
            type="range"
            min={0}
            max={assumptions.claimedReduction}
            className="block h-8 w-full"
          />
          {note(
            'reduction',
            fill(words.reductionHint, { start: assumptions.cautiousReduction, claimed: assumptions.claimedReduction }),
          )}
        </div>
        <button type="submit" className="button hidden noscript:inline-flex">
          {words.calculate}
        </button>
      </div>
    </form>
  );
}
