import type { ComponentType } from 'react';
import { Questions } from '../forms-and-jobs/questions';
import { ColourField } from './colour';
import type { FieldProps } from './field-props';
import { DateField } from './inputs';
import { LibraryFile, LibraryPicture } from './media';
import { ClaimField, DocumentField, FormField, LinkField } from './pickers';

/** By the `control` in a schema's meta. Any other field is drawn according to its type. */
export const controls: Record<string, ComponentType<FieldProps>> = {
  colour: ColourField,
  date: DateField,
  link: LinkField,
  form: FormField,
  questions: Questions,
  claim: ClaimField,
  picture: LibraryPicture,
  'picture-file': LibraryFile,
  file: LibraryFile,
  document: DocumentField,
};
