import type { ComponentType } from 'react';
import { onDemand } from '../../../desk/ui/on-demand';
import type { FieldProps } from './field-props';
import { DateField } from './inputs';
import { LibraryFile, LibraryPicture } from './media';
import { ClaimField, DocumentField, FormField, LinkField } from './pickers';

/**
 * The component for each `control` in a schema's metadata. Other fields are rendered by their type. Controls that only
 * one kind of document uses are loaded on demand.
 */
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
