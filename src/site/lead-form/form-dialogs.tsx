import { useContext } from 'react';
import { findById, useSite } from '../context';
import { PagePartsContext } from '../islands/page-parts';
import { DialogFrame } from '../ui/dialog';
import { LeadForm } from './lead-form';

/**
 * Embeds the dialog of each form that the page's buttons open, so that a first tap fetches nothing. It must be rendered
 * after those buttons, which register their forms as they render.
 */
export function FormDialogs() {
  const { forms, words } = useSite();
  const ids = useContext(PagePartsContext)?.dialogs ?? [];
  return [...ids].map((id) => (
    <template key={id} data-form={id}>
      <DialogFrame title={findById(forms, id, 'form').title} closeLabel={words.forms.close}>
        <LeadForm form={id} />
      </DialogFrame>
    </template>
  ));
}
