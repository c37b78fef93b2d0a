import { screens } from '../../desk/screens';
import { Screen } from '../../desk/ui/screen';
import { ConnectionList } from './connection-list';

export default function DestinationsPage() {
  return (
    <Screen title="Connections" text="Where leads are sent, and whether they are getting there.">
      <div className="max-w-5xl">
        <ConnectionList returnTo={screens.destinations.path} />
      </div>
    </Screen>
  );
}
