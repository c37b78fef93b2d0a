import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link, useLocation, useNavigate, useNavigationType, useParams } from 'react-router';
import { unreadIn } from '../../content/data';
import type { Fault } from '../../content/fault';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { announce } from '../../desk/ui/announce';
import { type ApiError, api } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Screen, useTabTitle } from '../../desk/ui/screen';
import { useSession } from '../../desk/ui/session';
import { EmptyState, ScreenLoading } from '../../desk/ui/states';
import { AskDialog } from './ask-dialog';
import { Bar, type DialogName } from './bar';
import { BodyHost } from './body-host';
import { FaultList } from './fault-list';
import { HistoryDialog } from './history-dialog';
import { Notice } from './notice';
import { Notices } from './notices';
import { PreviewDialog } from './preview-dialog';
import { PublishDialog } from './publish-dialog';
import { AddressDialog, DiscardDialog, RemoveDialog } from './removal-dialogs';
import { SendOffer } from './send-offer';
import { editPath, WithEditorSite } from './site';
import { useDocument, type Watched } from './use-document';
import { useFaults } from './use-faults';

export default function EditPage() {
  const file = useParams()['*'] ?? '';
  // The frame corrects the address after a rename. That is still the same visit, which keeps the caret and Undo.
  const { key, state } = useLocation();
  const visit = useNavigationType() === 'REPLACE' ? (state?.visit ?? key) : key;
  return <OpenDocument key={visit} file={file} visit={visit} />;
}

function OpenDocument({ file, visit }: { file: string; visit: string }) {
  const [tab] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const { data, error } = useQuery<Watched, ApiError>({
    queryKey: ['open', tab],
    queryFn: () => api.drafts.watch.call({ file, tab, wish: 'open' }),
    // The document is fetched only once here. After that, `useDocument` polls for changes.
    staleTime: ({ state }) => (state.data ? 'static' : 0),
    gcTime: 0,
  });
  if (error && [400, 404].includes(error.status)) {
    return (
      <Screen title="Not found">
        <EmptyState title="There is no such document">
          <Link to={screens.pages.path} className="link">
            Go to the pages
          </Link>
        </EmptyState>
      </Screen>
    );
  }
  return (
    <WithEditorSite>
      {data ? (
        <EditorFrame requestedFile={file} opened={data} {...{ tab, visit }} />
      ) : (
        <ScreenLoading error={error?.message} />
      )}
    </WithEditorSite>
  );
}

interface FrameProps {
  requestedFile: string;
  visit: string;
  tab: string;
  opened: Watched;
}

/** The toolbar, notices and dialogs around the editor of any kind of document. */
function EditorFrame({ requestedFile, visit, tab, opened }: FrameProps) {
  const editing = useDocument(tab, opened);
  const { autosave, draft, status, readOnly } = editing;
  const { file, kind, title, schedule } = status;
  const request = status.request?.state === 'waiting' ? status.request : undefined;
  const mayPublish = useSession().may('publish');
  const { search, state } = useLocation();
  const initialFault: Fault | undefined = state?.goTo;
  const [linkedFault, setLinkedFault] = useState(initialFault);
  const [goTo, setGoTo] = useState(initialFault);
  const [faults, setFaults] = useFaults(file, draft.saved.version);
  const ownFaults = useMemo(() => faults.filter((fault) => fault.file === file), [faults, file]);
  // The link in a request's mail, and on Today, opens at what has changed.
  const isForReview = mayPublish && request && new URLSearchParams(search).has('review');
  const [dialog, setDialog] = useState<DialogName | undefined>(isForReview ? 'publish' : undefined);
  const unread = unreadIn(draft.data);
  const [isSource, setSource] = useState(Boolean(unread));
  // Only the Source view can show text that cannot be read. It stays open once the text is fixed.
  if (unread && !isSource) setSource(true);
  useTabTitle(title);

  const navigate = useNavigate();
  useEffect(() => {
    if (requestedFile !== file) navigate(editPath(file), { replace: true, state: { visit } });
  }, [requestedFile, file, visit, navigate]);

  /** Saves pending edits before opening a dialog, because every dialog acts on the server's copy. */
  async function open(name: DialogName) {
    await autosave.flush();
    if (!autosave.isSaved()) return announce('Your changes are not saved yet, so that has to wait.', 'failure');
    if (name === 'publish' && !(await editing.refetchStatus())?.hasDraft)
      return announce('There are no changes to publish.');
    setDialog(name);
  }
  const onClose = () => setDialog(undefined);
  function onShow(fault: Fault) {
    onClose();
    setGoTo(fault);
  }
  const dialogProps = { editing, onShow, onClose };
  const reviewProps = { file, title, onShow, onClose, onFaults: setFaults };
  const dialogs: Record<DialogName, ReactNode> = {
    publish: mayPublish ? (
      <PublishDialog {...reviewProps} {...{ schedule, request }} />
    ) : (
      <AskDialog {...reviewProps} note={request?.note} />
    ),
    preview: <PreviewDialog file={file} onClose={onClose} />,
    history: <HistoryDialog {...dialogProps} />,
    release: <HistoryDialog {...dialogProps} start="shipped" />,
    'set-aside': <HistoryDialog {...dialogProps} start="set-aside" />,
    discard: <DiscardDialog {...dialogProps} />,
    unpublish: <RemoveDialog {...dialogProps} keep />,
    delete: <RemoveDialog {...dialogProps} keep={false} />,
    address: <AddressDialog {...dialogProps} />,
  };

  return (
    <div className="flex h-dvh flex-col">
      <Bar
        editing={editing}
        source={isSource}
        onSource={(shown) =>
          unread ? announce('Mend the text first. The usual editor cannot show it.', 'failure') : setSource(shown)
        }
        open={open}
      />
      <Notices editing={editing} open={open} />
      {kind === 'articles' && <SendOffer file={file} />}
      {linkedFault?.message && (
        <Notice
          actions={
            <button type="button" className={rowButton} onClick={() => setLinkedFault(undefined)}>
              Hide
            </button>
          }
        >
          <b>To settle here:</b> {linkedFault.message}
        </Notice>
      )}
      {faults.length > 0 && (
        <section
          aria-label="Needs fixing"
          className="max-h-36 flex-none overflow-y-auto border-b border-l-4 border-line border-l-error bg-white px-3 py-2"
        >
          <p className="mb-1 text-sm font-semibold text-error">
            {formatCount(faults.length, 'thing')} to fix before publishing
          </p>
          <FaultList faults={faults} file={file} onShow={onShow} />
        </section>
      )}
      <div className="relative min-h-0 flex-1 overflow-auto">
        {status.state === 'removed' && Object.keys(draft.data).length === 0 ? (
          <div className="mx-auto max-w-3xl p-8">
            <EmptyState title="This is deleted">Open History to bring a version back.</EmptyState>
          </div>
        ) : (
          <BodyHost
            {...{ kind, file, isSource, readOnly, goTo }}
            data={draft.data}
            onChange={autosave.edit}
            faults={ownFaults}
          />
        )}
      </div>
      {/* This is below the text, so that the text does not jump as the notice comes and goes with each keystroke. */}
      {unread && (
        <Notice urgent>
          <b>The usual editor cannot show this text.</b> Mend it here and press Source, or go back to a version in
          History.
          <span className="block first-letter:uppercase">
            {unread.line && `Line ${unread.line}: `}
            {unread.message}
          </span>
        </Notice>
      )}
      {dialog && dialogs[dialog]}
    </div>
  );
}
