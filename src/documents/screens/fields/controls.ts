import type { ComponentType } from 'react';
import { onDemand } from '../../../desk/ui/on-demand';
import type { FieldProps } from './field-props';
import { DateField } from './inputs';
import { LibraryFile, LibraryPicture } from './media';
import { ClaimField, DocumentField, FormField, LinkField } from './pickers';

/** By the `control` in a schema's meta. Any other field is drawn according to its type. Those that one kind alone uses load on demand. */
export const controls: Record<string, ComponentType<FieldProps>> = {
  colour: onDemand(() => import('./colour')),
  date: DateField,
  link: LinkField,
  form: FormField,
  questions: onDemand(() => import('../forms-and-jobs/questions')),
  claim: ClaimField,
  picture: LibraryPicture,
  'picture-file': LibraryFile,
  file: LibraryFile,
  document: DocumentField,
};
