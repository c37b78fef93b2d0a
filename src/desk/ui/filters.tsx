import { useEffect, useRef, useState } from 'react';
import { Link, useLocation, useNavigate, useNavigationType, useSearchParams } from 'react-router';
import { Icon } from '../../site/ui/icon';
import { queryString } from './api';
import { Field, Select } from './field';

/**
 * URL parameters that are not filters. `zone` is ignored so that the date filters always use the time zone that the
 * screen shows.
 */
const notFilters = ['older', 'newer', 'zone'];

/** The search box is debounced, so that typing a word sends one request. */
const debounceMs = 150;

/**
 * Reads the URL's query string. `filters` holds its parameters without the paging cursors. `input` and `cursor` hold
 * them in the shape that a list's procedure takes. They are not validated here: the server does that.
 */
export function useFilters<Input = object>() {
  const [searchParams] = useSearchParams();
  const filters = Object.fromEntries([...searchParams].filter(([name]) => !notFilters.includes(name)));
  const { q: text, ...rest } = filters;
  const nonEmpty = (values: Record<string, string | null | undefined>) =>
    Object.fromEntries(new URLSearchParams(queryString(values)));
  return {
    filters,
    input: nonEmpty({ ...rest, text }) as Partial<Input>,
    cursor: { older: searchParams.get('older') || undefined, newer: searchParams.get('newer') || undefined },
  };
}

/**
 * Returns a function that binds a control to a URL parameter, so that a filtered view can be reloaded or shared. A change
 * to it removes the `cleared` parameters.
 */
export function useUrlFields() {
  const { filters } = useFilters();
  const navigate = useNavigate();
  const { key } = useLocation();
  const isOwnChange = useNavigationType() === 'REPLACE';
  // The URL is updated after a delay, so the controls show this local copy of the values.
  const [draft, setDraft] = useState({ key, values: filters });
  if (draft.key !== key) setDraft({ key, values: isOwnChange ? draft.values : filters });

  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);

  return (name: string, defaults?: Record<string, string>, cleared: string[] = []) => ({
    value: draft.values[name] ?? defaults?.[name] ?? '',
    onChange({ target: { value, type } }: { target: { value: string; type: string } }) {
      const values = { ...defaults, ...draft.values, [name]: value };
      for (const other of cleared) values[other] = '';
      setDraft({ key, values });
      clearTimeout(timer.current);
      const updateUrl = () => navigate(`?${queryString(values)}`, { replace: true, preventScrollReset: true });
      timer.current = window.setTimeout(updateUrl, type === 'search' ? debounceMs : 0);
    },
  });
}

/** A drop-down filter. `Input` is the input type of the list's procedure. */
export interface FilterChoice<Input> {
  name: keyof Input & string;
  label: string;
  options: Record<string, string>;
}

const dateFilters = [
  { name: 'from', label: 'From', options: undefined },
  { name: 'to', label: 'To', options: undefined },
];

interface FiltersProps<Input> {
  hint: string;
  choices: FilterChoice<NoInfer<Input>>[];
  /** For a list that cannot be narrowed by date. */
  withoutDates?: boolean;
}

/** A search box, and filters that stay folded until wanted. While they are folded, those in use show as chips. */
export function Filters<Input>({ hint, choices, withoutDates }: FiltersProps<Input>) {
  const bind = useUrlFields();
  const { filters } = useFilters();
  const [open, setOpen] = useState(false);
  const dates = withoutDates ? [] : dateFilters;
  const inUse = [...dates, ...choices].flatMap(({ name, label, options }) => {
    const value = filters[name];
    return value ? [{ name, text: `${label}: ${options?.[value] ?? value}` }] : [];
  });
  return (
    <search aria-label="This list" className="mb-4 flex flex-wrap items-end gap-3">
      <Field
        label="Search"
        type="search"
        placeholder={hint}
        maxLength={500}
        autoComplete="off"
        className="max-w-md flex-1 md:min-w-72"
        {...bind('q')}
      />
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="button button-outline button-small min-h-10"
      >
        Filters <Icon name="chevron" className={`size-4 ${open ? 'rotate-180' : ''}`} />
      </button>
      {open ? (
        <div className="grid w-full grid-cols-2 gap-3 md:grid-cols-[repeat(auto-fill,minmax(9rem,1fr))]">
          {dates.map(({ name, label }) => (
            <Field key={name} label={label} type="date" max="9998-12-31" {...bind(name)} />
          ))}
          {choices.map(({ name, ...choice }) => (
            <Select key={name} none="Any" {...choice} {...bind(name)} />
          ))}
        </div>
      ) : (
        inUse.length > 0 && (
          <div className="flex flex-wrap items-center gap-2 max-md:w-full md:min-h-10">
            {inUse.map(({ name, text }) => (
              <Link
                key={name}
                to={`?${queryString({ ...filters, [name]: '' })}`}
                preventScrollReset
                className="flex min-h-8 items-center gap-1.5 rounded-control bg-tint px-2.5 text-sm font-medium text-brand-deep hover:underline"
              >
                <span className="sr-only">Remove the filter </span>
                {text} <Icon name="cross" className="size-3.5" />
              </Link>
            ))}
          </div>
        )
      )}
    </search>
  );
}
