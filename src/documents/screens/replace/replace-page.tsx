import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ChangeEvent } from 'react';
import { api } from '../../../desk/ui/api';
import { Field, Select } from '../../../desk/ui/field';
import { useFilters, useUrlFields } from '../../../desk/ui/filters';
import { Screen } from '../../../desk/ui/screen';
import { Loaded } from '../../../desk/ui/states';
import { Recent } from './recent';
import { Results } from './results';

const options = { case: 'Match case', word: 'Whole word' };
const textBox = { type: 'search', maxLength: 500, autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

export default function ReplacePage() {
  const bind = useUrlFields();
  const { filters } = useFilters();
  const { q: text = '', page, only } = filters;
  const search = {
    text,
    matchCase: Boolean(filters.case),
    wholeWord: Boolean(filters.word),
    inLinks: filters.in === 'links',
  };
  const { data, error, isPlaceholderData } = useQuery(
    api.replace.places.queryOptions({
      input: { ...search, page: Number(page) || 1, onlyCautions: Boolean(only) },
      enabled: text !== '',
      placeholderData: keepPreviousData,
      // The places never change by themselves, because what is published must be what was looked through.
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      gcTime: 0,
    }),
  );

  /** Another search starts at its first page, with every place. */
  const bindSearch = (name: string) => bind(name, undefined, ['page', 'only']);
  const tick = (name: string) => (event: ChangeEvent<HTMLInputElement>) =>
    bindSearch(name).onChange({ target: { value: event.target.checked ? 'yes' : '', type: 'checkbox' } });
  const isStale = isPlaceholderData || bind('q').value !== text;

  return (
    <Screen title="Find and replace" text="Change words across the whole site in one step, and undo it in one.">
      <div className="max-w-5xl">
        <search aria-label="The site’s text" className="mb-5 grid gap-3 md:grid-cols-[1fr_1fr_12rem]">
          <Field label="Find" {...textBox} {...bindSearch('q')} />
          <Field label="Replace with" {...textBox} {...bind('with')} />
          <Select label="Look in" none="Words" options={{ links: 'Link addresses' }} {...bindSearch('in')} />
          <div className="flex gap-6 text-sm">
            {Object.entries(options).map(([name, label]) => (
              <label key={name} className="flex min-h-6 items-center gap-2">
                <input type="checkbox" checked={Boolean(bind(name).value)} onChange={tick(name)} className="size-4" />
                {label}
              </label>
            ))}
          </div>
        </search>
        {text ? (
          <Loaded result={{ data, error: error?.message, loading: isStale }}>
            {(found) => <Results {...{ search, found, isStale }} replacement={bind('with').value} />}
          </Loaded>
        ) : (
          <Recent />
        )}
      </div>
    </Screen>
  );
}
