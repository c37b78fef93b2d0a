import type { Form } from '../../forms/form';

/** All that tracking tags learn about a lead. It contains nothing that the visitor typed. */
interface LeadEventData {
  form_id: string;
  form_kind: string;
}

const name = 'lead-stored';

export const onLeadStored = (handle: (lead: LeadEventData) => void) =>
  addEventListener(name, (event) => handle((event as CustomEvent<LeadEventData>).detail));

export function reportLeadStored({ id, kind }: Pick<Form, 'id' | 'kind'>) {
  const detail = { form_id: id, form_kind: kind };
  dispatchEvent(new CustomEvent(name, { detail }));
  try {
    window.dataLayer?.push({ event: 'generate_lead', ...detail });
  } catch {
    // A content blocker may have replaced `dataLayer`. That must not stop the form from reporting success.
  }
}
