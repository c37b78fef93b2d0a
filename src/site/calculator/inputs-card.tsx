import type { CalculatorWords } from '../../content/words/calculator';
import { fill } from '../../text/placeholders';
import { Choices } from '../ui/choices';
import { HiddenFields } from '../ui/hidden-fields';
import { currencies } from './amounts';
import type { AmountName, Assumptions, Errors } from './estimate';
import { type Inputs, inputKeys } from './inputs';

export const resultAnchor = 'result';

interface InputsCardProps {
  inputs: Inputs;
  errors: Errors;
  /** What the address held when the server drew the page. */
  query: Record<string, string>;
  assumptions: Assumptions;
  words: CalculatorWords;
  onChange(change: Partial<Inputs>): void;
  onLeave(): void;
}

/** A form that the server answers until scripts arrive, or without them. */
export function InputsCard({ inputs, errors, query, assumptions, words, onChange, onLeave }: InputsCardProps) {
  const others = Object.entries(query).filter(([name]) => !inputKeys.includes(name));
  const errorOf = (name: AmountName | 'reduction') => (name === 'reduction' ? undefined : errors[name]);
  const control = (name: AmountName | 'reduction') => ({
    id: name,
    name,
    value: inputs[name],
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ [name]: target.value }),
    'aria-invalid': Boolean(errorOf(name)),
    'aria-describedby': `${name}-note`,
  });
  const note = (name: AmountName | 'reduction', hint?: string) => (
    <p id={`${name}-note`} className={errorOf(name) ? 'field-error' : 'mt-1 text-xs text-muted'}>
      {errorOf(name) ?? hint}
    </p>
  );

  return (
    <form
      action={`#${resultAnchor}`}
      onSubmit={(event) => event.preventDefault()}
      onBlur={onLeave}
      autoComplete="off"
      className="card p-5 sm:p-7"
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
        {(['alerts', 'minutes', 'cost'] as const).map((name) => (
          <div key={name}>
            <label htmlFor={name} className="field-label">
              {words[name]}
            </label>
            <input {...control(name)} inputMode={name === 'cost' ? 'text' : 'decimal'} className="control" />
            {note(name, name === 'cost' ? words.costHint[inputs.currency] : undefined)}
          </div>
        ))}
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
