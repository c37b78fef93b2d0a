import { useState } from 'react';
import { Link } from 'react-router';
import { nameOf } from '../../content/document-name';
import { screens } from '../../desk/screens';
import { rowButton } from '../../desk/ui/action';
import { api, useApi } from '../../desk/ui/api';
import { useSession } from '../../desk/ui/session';
import { Notice } from './notice';
import { useEditorSite } from './site';

/** Offers to mail an article that goes live while it is open. A correction to one that was live already gets no offer. */
export function SendOffer({ file }: { file: string }) {
  const article = nameOf(file);
  const isLive = useEditorSite().articles.some(({ slug }) => slug === article);
  const [isSettled, setSettled] = useState(isLive);
  const maySend = useSession().may('subscribers');
  return maySend && isLive && !isSettled && <Offer article={article} onHide={() => setSettled(true)} />;
}

function Offer({ article, onHide }: { article: string; onHide(): void }) {
  const { data } = useApi(api.sendOffer.get, { article });
  return (
    data?.isOffered && (
      <Notice
        actions={
          <>
            <Link to={`${screens.mailings.path}?article=${article}`} className="button button-small">
              Send it to a list
            </Link>
            <button type="button" className={rowButton} onClick={onHide}>
              Not now
            </button>
          </>
        }
      >
        <b>Your subscribers have not had this article.</b> You see the mail before anything is sent.
      </Notice>
    )
  );
}
