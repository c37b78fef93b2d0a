import { Kolam } from '../../art/kolam';
import { useSite } from '../../context';
import { FormLink } from '../../lead-form/form-link';

export function DatasheetBanner() {
  const { title, text, action } = useSite().words.articles.datasheetBanner;
  return (
    <div
      data-unsearched
      className="tone-brand my-12 flex items-center justify-between gap-8 rounded-card p-6 sm:p-8 print:hidden"
    >
      <div className="max-w-md">
        <p className="text-h3 font-semibold tracking-tight">{title}</p>
        <p className="mt-2 text-base text-muted">{text}</p>
        <FormLink {...action} className="button mt-6" />
      </div>
      <Kolam seed={title} columns={5} rows={5} className="w-36 flex-none max-sm:hidden" dotClassName="text-sand" />
    </div>
  );
}
