import { type FormEvent, useState } from 'react';
import { useAction } from '../../../desk/ui/action';

/** Submits a form once at a time, and keeps what went wrong beside it. */
export function useStepForm(run: (form: FormData, element: HTMLFormElement) => Promise<unknown>) {
  const [error, setError] = useState('');
  const { busy, change } = useAction(setError);
  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    change(() => {
      setError('');
      return run(new FormData(form), form);
    });
  }
  const errorNote = (
    <p role="alert" className="field-error">
      {/* The server puts a field's key before its advice, which is clear enough alone in so short a form. */}
      {error.replace(/^\w+: (.)/, (_, first: string) => first.toUpperCase())}
    </p>
  );
  return { busy, onSubmit, errorNote };
}
