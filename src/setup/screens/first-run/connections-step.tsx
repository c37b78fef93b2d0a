import { ConnectionList } from '../../../delivery/screens/connection-list';
import { screens } from '../../../desk/screens';
import { api, useApi } from '../../../desk/ui/api';
import { Step, StepButtons } from './step';

export default function ConnectionsStep() {
  const connections = useApi(api.connections.list, {}).data;
  return (
    <Step
      title="Choose where leads go"
      text="Every lead is kept in the Inbox, and copied to whatever you connect here. Be sure to connect mail, which also sends invitations, sign-in links and each buyer’s acknowledgement."
    >
      <ConnectionList returnTo={`${screens.firstRun.path}?step=connections`} />
      <StepButtons isDone={connections?.some(({ isConnected }) => isConnected)} />
    </Step>
  );
}
