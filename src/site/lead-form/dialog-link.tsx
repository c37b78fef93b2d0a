import type { FormAction } from '../../content/parts';

/** A link to a form's own page. If the page includes that form's dialog, `browser/dialogs.ts` opens it instead. */
export function DialogLink(props: FormAction & { page: string; className?: string }) {
  const { form, page, placement, topic, label, title, text, className } = props;
  const source = { page, ...(placement && { placement }), ...(topic && { topic }) };
  return (
    <a
      href={`/forms/${form}?${new URLSearchParams(source)}`}
      rel="nofollow"
      data-dialog={form}
      data-title={title}
      data-text={text}
      className={className}
    >
      {label}
    </a>
  );
}
