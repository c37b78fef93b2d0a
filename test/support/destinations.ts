import { createConnections } from '../../src/delivery/connections/connections';

/** The destinations that the environment alone configures. */
export function configuredDestinations(options: Parameters<typeof createConnections>[0]) {
  const connections = createConnections(options);
  connections.requireComplete();
  return connections.destinations();
}
