import { useContext } from 'react';
import { named, useSite } from '../context';
import { PagePartsContext } from '../islands/page-parts';
import { DialogFrame } from '../ui/dialog';
import { LeadForm } from './lead-form';

/** The dialog of each form that a button above opens, so that a first tap has nothing to fetch. It comes last. */
export function FormDialogs() {
  const { forms, words } = useSite();
  const ids = useContext(PagePartsContext)?.dialogs ?? [];
  return [...ids].map((id) => (
    <template key={id} data-form={id}>
      <DialogFrame title={named(forms, id, 'form').title} closeLabel={words.forms.close}>
        <LeadForm form={id} />
      </DialogFrame>
    </template>
  ));
}
