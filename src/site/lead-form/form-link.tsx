import { useContext } from 'react';
import type { FormAction } from '../../content/parts';
import { useSite } from '../context';
import { PagePartsContext } from '../islands/page-parts';
import { DialogLink } from './dialog-link';

/** A button that opens a form. It registers the form, so that the page includes its dialog. */
export function FormLink(props: FormAction & { className?: string }) {
  useContext(PagePartsContext)?.dialogs.add(props.form);
  return <DialogLink {...props} page={useSite().path} />;
}
