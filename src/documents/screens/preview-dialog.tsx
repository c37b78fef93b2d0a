import { useState } from 'react';
import { Action, rowButton } from '../../desk/ui/action';
import { api, type Outputs, useApi } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { CopyButton } from '../../desk/ui/copy-button';
import { CloseButton, Dialog } from '../../desk/ui/dialog';
import { Field, Select } from '../../desk/ui/field';
import { formatCount } from '../../desk/ui/format';

const lifetimes = { 1: '1 hour', 24: '1 day', 168: '7 days', 720: '30 days' };

export function PreviewDialog({ file, onClose }: { file: string; onClose(): void }) {
  const [hours, setHours] = useState(168);
  const [link, setLink] = useState<Outputs['drafts']['addPreviewLink']>();
  const count = useApi(api.drafts.previewLinks, { file }).data?.count;

  async function withdraw() {
    await api.drafts.withdrawPreviewLinks.call({ file });
    setLink(undefined);
    return 'Withdrawn. Those links no longer open.';
  }
  return (
    <Dialog
      title="Preview link"
      text="Anyone with the link sees this draft on the real site, as last saved, with no account. Search engines are kept out. Publishing ends the link."
      onClose={onClose}
    >
      {link ? (
        <>
          <Field label="Link" readOnly autoFocus value={link.url} onFocus={({ target }) => target.select()} />
          <p className="mt-1 text-xs text-muted">
            It works until {formatTime(link.expires)}, and is shown only this once.
          </p>
          <div className="mt-3 flex gap-3">
            <a href={link.url} target="_blank" rel="noreferrer" className="button button-small">
              Open preview
            </a>
            <CopyButton text={link.url}>Copy link</CopyButton>
          </div>
        </>
      ) : (
        <div className="flex flex-wrap items-end gap-3">
          <Select
            label="It lasts"
            className="w-40"
            options={lifetimes}
            value={hours}
            onChange={({ target }) => setHours(Number(target.value))}
          />
          <Action
            className="button button-small min-h-10"
            run={async () => setLink(await api.drafts.addPreviewLink.call({ file, hours }))}
          >
            Make a link
          </Action>
        </div>
      )}
      <div className="mt-6 flex justify-between gap-3 border-t border-line pt-4">
        <CloseButton className={rowButton}>Close</CloseButton>
        {Boolean(count) && <Action run={withdraw}>Withdraw {formatCount(count ?? 0, 'link')}</Action>}
      </div>
    </Dialog>
  );
}
