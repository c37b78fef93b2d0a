import { useQuery } from '@tanstack/react-query';
import { Component, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import type { Fault } from '../../content/fault';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { announce } from '../../desk/ui/announce';
import { type ApiError, api } from '../../desk/ui/api';
import { formatCount } from '../../desk/ui/format';
import { Screen, useTabTitle } from '../../desk/ui/screen';
import { EmptyState, ScreenLoading } from '../../desk/ui/states';
import type { OpenDocument } from '../workspace';
import { Bar, type DialogName } from './bar';
import { bodyFor } from './bodies';
import type { BodyProps } from './body';
import { ConflictDialog } from './conflict-dialog';
import { FaultList } from './fault-list';
import { HistoryDialog } from './history-dialog';
import { Notice, Notices } from './notices';
import { PreviewDialog } from './preview-dialog';
import { PublishDialog } from './publish-dialog';
import { AddressDialog, DiscardDialog, RemoveDialog } from './removal-dialogs';
import { editPath, readDocument, WithEditorSite } from './site';
import { SourceBody } from './source-body';
import { useDocument } from './use-document';
import { useFaults } from './use-faults';

export default function EditPage() {
  const file = useParams()['*'] ?? '';
  const { data, error } = useQuery<OpenDocument, ApiError>({
    queryKey: api.drafts.open.key({ input: { file } }),
    queryFn: () => readDocument(file),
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
      {data ? <EditorFrame key={file} requestedFile={file} opened={data} /> : <ScreenLoading error={error?.message} />}
    </WithEditorSite>
  );
}

/** The toolbar, notices and dialogs around the editor of any kind of document. */
function EditorFrame({ requestedFile, opened }: { requestedFile: string; opened: OpenDocument }) {
  const editing = useDocument(requestedFile, opened);
  const { autosave, draft, status } = editing;
  const { file, kind, title, schedule } = status;
  const initialFault: Fault | undefined = useLocation().state?.goTo;
  const [linkedFault, setLinkedFault] = useState(initialFault);
  const [goTo, setGoTo] = useState(initialFault);
  const [faults, setFaults] = useFaults(file, draft.saved.version);
  const ownFaults = useMemo(() => faults.filter((fault) => fault.file === file), [faults, file]);
  const [dialog, setDialog] = useState<DialogName>();
  /** `parseError` is the error that the body threw, which made the frame switch to the Source view. */
  const [view, setView] = useState<{ isSource: boolean; parseError?: string }>({ isSource: false });
  useTabTitle(title);

  // If someone has renamed the document, go to its new URL once all local edits are saved.
  const navigate = useNavigate();
  const hasMoved = requestedFile !== file && autosave.isSaved();
  useEffect(() => {
    // `isSaved` is checked again, because an earlier effect may have just recovered unsaved text.
    if (hasMoved && autosave.isSaved()) navigate(editPath(file), { replace: true });
  }, [hasMoved, autosave, file, navigate]);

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
  const dialogs: Record<DialogName, ReactNode> = {
    publish: <PublishDialog {...{ file, title, schedule, onShow, onClose }} onFaults={setFaults} />,
    preview: <PreviewDialog file={file} onClose={onClose} />,
    history: <HistoryDialog {...dialogProps} />,
    release: <HistoryDialog {...dialogProps} start="shipped" />,
    discard: <DiscardDialog {...dialogProps} />,
    unpublish: <RemoveDialog {...dialogProps} keep />,
    delete: <RemoveDialog {...dialogProps} keep={false} />,
    address: <AddressDialog {...dialogProps} />,
  };

  const Body = view.isSource ? SourceBody : bodyFor(kind);
  return (
    <div className="flex h-dvh flex-col">
      <Bar editing={editing} source={view.isSource} onSource={(isSource) => setView({ isSource })} open={open} />
      <Notices editing={editing} open={open} />
      {view.parseError !== undefined && (
        <Notice urgent>
          <b>The usual editor cannot show this text.</b> Mend it here and press Source, or go back to a version in
          History.
          <span className="block first-letter:uppercase">{view.parseError}</span>
        </Notice>
      )}
      {linkedFault && (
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
          aria-label="Faults"
          className="max-h-36 flex-none overflow-y-auto border-b border-l-4 border-line border-l-error bg-white px-3 py-2"
        >
          <p className="mb-1 text-sm font-semibold text-error">
            {formatCount(faults.length, 'thing')} to mend before publishing
          </p>
          <FaultList faults={faults} file={file} onShow={onShow} />
        </section>
      )}
      <div className="relative min-h-0 flex-1 overflow-auto">
        {status.state === 'removed' && !draft.text ? (
          <div className="mx-auto max-w-3xl p-8">
            <EmptyState title="This is deleted">Open History to bring a version back.</EmptyState>
          </div>
        ) : (
          <BodyErrorBoundary
            key={`${draft.generation} ${view.isSource}`}
            onThrow={({ message }) => setView({ isSource: true, parseError: message })}
          >
            <MemoisedBody
              Body={Body}
              file={file}
              text={draft.text}
              onChange={autosave.edit}
              faults={ownFaults}
              goTo={goTo}
            />
          </BodyErrorBoundary>
        )}
      </div>
      {draft.theirs ? <ConflictDialog editing={editing} theirs={draft.theirs} /> : dialog && dialogs[dialog]}
    </div>
  );
}

/**
 * Mounts a body with the current text. The element is memoised, so the frame's render on each keystroke skips the body.
 */
function MemoisedBody({ Body, file, text, onChange, faults, goTo }: BodyProps & { Body: ReturnType<typeof bodyFor> }) {
  const [initialText] = useState(text);
  const body = useMemo(
    () => <Body text={initialText} {...{ file, onChange, faults, goTo }} />,
    [Body, file, initialText, onChange, faults, goTo],
  );
  return <Suspense fallback={<ScreenLoading />}>{body}</Suspense>;
}

/** An error boundary: a body throws when it cannot read its text. */
class BodyErrorBoundary extends Component<{ onThrow(error: Error): void; children: ReactNode }> {
  override state = { threw: false };
  static getDerivedStateFromError = () => ({ threw: true });
  override componentDidCatch(error: Error) {
    this.props.onThrow(error);
  }
  override render() {
    return !this.state.threw && this.props.children;
  }
}
