import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { nameOf } from '../../content/document-name';
import type { Fault } from '../../content/fault';
import { api } from '../../desk/ui/api';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field, Select } from '../../desk/ui/field';
import { slugOf } from '../../lib/slug';
import type { ShownFault } from '../places';
import { BlockingFaults, CheckPanel } from './fault-list';
import { listOf } from './lists';
import { useEditorSite } from './site';
import type { Editing } from './use-document';

interface Props {
  editing: Editing;
  onShow(fault: Fault): void;
  onClose(): void;
}

export function DiscardDialog({ editing: { autosave, status }, onClose }: Props) {
  const { file, title, kind, isPublished, schedule } = status;
  const navigate = useNavigate();
  async function discard() {
    await api.drafts.discard.call({ file, version: autosave.current().saved.version });
    if (!isPublished) navigate(listOf(kind).path);
    return isPublished ? 'Draft discarded. History keeps a copy.' : 'Deleted. You can find it under the state Deleted.';
  }
  return (
    <ConfirmDialog
      title={isPublished ? 'Discard the draft?' : `Delete “${title}”?`}
      text={`${isPublished ? 'The editor goes back to what the site shows.' : 'It is not on the site.'} ${schedule ? 'Its schedule ends. ' : ''}History keeps a copy.`}
      labels={['Keep it', isPublished ? 'Discard draft' : 'Delete', 'Working…']}
      danger
      run={discard}
      onClose={onClose}
    >
      {null}
    </ConfirmDialog>
  );
}

/** Unpublishes or deletes a document, after listing everything that links to it or uses it. */
export function RemoveDialog({ editing, keep, onShow, onClose }: Props & { keep: boolean }) {
  const { file, title, kind, livePath } = editing.status;
  const navigate = useNavigate();
  const [redirectTo, setRedirectTo] = useState('');
  const [removalFaults, setRemovalFaults] = useState<ShownFault[]>();
  const pages = useEditorSite().documents.filter(
    (each) =>
      each.path &&
      each.file !== file &&
      each.kind !== 'forms' &&
      each.path !== '/404' &&
      ['published', 'changed'].includes(each.state),
  );
  const { data, error } = useQuery(
    api.publishing.reviewRemoval.queryOptions({ input: { file, keep }, staleTime: 'static', gcTime: 0 }),
  );
  const uses = data?.faults.map((fault) => ({ ...fault, message: asUse(fault.message) })) ?? [];
  const canRedirect = livePath && kind !== 'forms';

  async function remove() {
    const { faults } = await api.publishing.remove.call({
      file,
      keep,
      redirectTo: redirectTo || undefined,
    });
    setRemovalFaults(faults);
    if (faults.length) return;
    if (!keep) navigate(listOf(kind).path);
    return keep ? 'Unpublished. It is a draft again.' : 'Deleted. You can find it under the state Deleted.';
  }
  const verb = keep ? 'Unpublish' : 'Delete';
  return (
    <ConfirmDialog
      title={`${verb} “${title}”?`}
      text={`It leaves the site at once. ${keep ? 'It stays here as a draft.' : 'History keeps a copy.'}`}
      labels={['Keep it', verb, 'Working…']}
      danger
      confirmDisabled={uses.length > 0 && !redirectTo}
      run={remove}
      onClose={onClose}
    >
      <CheckPanel label="What leads here">
        <p role="status" className="text-sm text-muted">
          {error?.message ??
            (data ? uses.length === 0 && 'Nothing on the site depends on it.' : 'Looking for what links here…')}
        </p>
        <BlockingFaults
          title={
            removalFaults?.length
              ? 'It is still on the site. Mend this first'
              : `These lead here. Change them first${canRedirect ? ', or choose a page below' : ''}`
          }
          faults={removalFaults?.length ? removalFaults : uses}
          {...{ file, onShow }}
        />
      </CheckPanel>
      {canRedirect && (
        <Select
          label="Send its visitors and links to"
          className="mt-4"
          none="Nowhere: show “page not found”"
          options={Object.fromEntries(pages.map(({ path, title }) => [path, `${title} (${path})`]).sort())}
          value={redirectTo}
          onChange={({ target }) => setRedirectTo(target.value)}
        />
      )}
    </ConfirmDialog>
  );
}

/** Rewords a fault as a use of the document, because the check ran as if it were already removed. */
const asUse = (message: string) =>
  message
    .replace(/^(?:the link )?("[^"]*") leads to no page.*/, 'links to $1')
    .replace(/^there is no (?:other )?(\w+ "[^"]*").*/, 'uses the $1');

export function AddressDialog({ editing, onShow, onClose }: Props) {
  const { file, path = '', isPublished } = editing.status;
  const [input, setInput] = useState(nameOf(file));
  const [faults, setFaults] = useState<ShownFault[]>([]);
  const name = slugOf(input.replace(/\/+$/, '').replace(/.*\//, '')) ?? '';

  async function rename() {
    if (!name) throw new Error('An address needs a Latin letter or a digit.');
    const result = await api.publishing.rename.call({ file, name });
    setFaults(result.faults);
    if (result.faults.length) return;
    return 'The address is changed.';
  }
  return (
    <ConfirmDialog
      title="Change the address"
      text={isPublished ? 'It moves at once. The old address redirects, and links to it are mended.' : undefined}
      labels={['Cancel', 'Change address', 'Changing…']}
      confirmDisabled={name === nameOf(file)}
      run={rename}
      onClose={onClose}
    >
      <Field
        label="Last part of the address"
        required
        maxLength={100}
        value={input}
        onChange={({ target }) => setInput(target.value)}
      />
      <p className="mt-1 text-sm text-muted">{path.replace(/[^/]*$/, name)}</p>
      <BlockingFaults title="The address is as it was. Mend this first" {...{ faults, file, onShow }} />
    </ConfirmDialog>
  );
}
