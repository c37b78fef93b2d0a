import { Link } from 'react-router';
import { screens } from '../screens';
import { useSession } from './session';

/** The next step while there is no mail: a link for someone who may connect it, and whom to ask for anyone else. */
export function ConnectMail() {
  const { path, needs } = screens.destinations;
  if (!useSession().may(needs)) return 'An admin can connect it under Settings › Connections.';
  return (
    <Link to={path} className="link">
      Connect mail
    </Link>
  );
}
