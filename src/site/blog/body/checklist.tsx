import { useSite } from '../../context';
import { FormLink } from '../../lead-form/form-link';
import type { Parts } from './figure';

/** A CSS counter counts the ticked boxes, so the count works without JavaScript. */
export function Checklist({ title, parts }: { title: string; parts: Parts<object> }) {
  const { vendor, words } = useSite();
  const { blanks, ticked, action, print } = words.articles.checklist;
  return (
    <fieldset data-checklist aria-label={title} className="card my-8 min-w-0 p-4 sm:p-8">
      <div data-unsearched className="print-heading hidden">
        <p className="eyebrow">{vendor.name}</p>
        <p className="text-h3 font-semibold">{title}</p>
        <p className="my-6 flex gap-6 text-xs text-muted">
          {blanks.map((blank) => (
            <span key={blank} className="flex-1 border-b border-field pb-6">
              {blank}
            </span>
          ))}
        </p>
      </div>
      <div className="prose">
        <div className="ticks text-base">
          <ul>
            {parts.map(({ key, children }) => (
              <li key={key} className="border-b border-line">
                <label className="flex cursor-pointer gap-3.5 py-2.5">
                  <input type="checkbox" className="mt-0.5 size-5 flex-none" />
                  <span>{children}</span>
                </label>
              </li>
            ))}
          </ul>
          <p data-unsearched className="mt-4 text-sm font-semibold text-muted print:hidden">
            {` / ${parts.length} ${ticked}`}
          </p>
        </div>
      </div>
      <div data-unsearched className="mt-6 flex flex-wrap gap-3 max-sm:*:grow print:hidden">
        <FormLink {...action} className="button" />
        <button type="button" data-print-checklist className="button button-outline noscript:hidden">
          {print}
        </button>
      </div>
    </fieldset>
  );
}
