import type { FastifyInstance } from 'fastify';
import type { DeskContext } from '../app/desk-context';
import type { Destinations, TestResult } from '../desk/contract';
import { httpError, idIn } from '../desk/inputs';
import { needs } from '../team/access';
import { descriptors } from './destinations';
import { destinationStates } from './states';
import { sendTest, testLead, verdicts } from './test-lead';

export function destinationRoutes(app: FastifyInstance, context: DeskContext): void {
  const { store, site, destinations, wakeWorker } = context;
  const configured = (wanted: string) => destinations.find(({ name }) => name === wanted);
  const beingTested = new Set<string>();

  app.get('/api/destinations', needs('destinations'), async (): Promise<Destinations> => {
    const states = await destinationStates(store.db, destinations);
    return {
      states: states.map((state) => {
        const destination = configured(state.name);
        return { ...state, forms: destination?.forms, takesTest: Boolean(destination) };
      }),
      unused: descriptors
        .filter(({ name }) => !configured(name))
        .map(({ label, turnedOnBy }) => ({ label, turnedOnBy })),
    };
  });

  app.post('/api/destinations/:id/test', needs('destinations'), async (request): Promise<TestResult> => {
    const destination = configured(idIn(request));
    if (!destination) throw httpError(404, 'That destination is not set up.');
    const { name, label } = destination;
    if (beingTested.has(name)) throw httpError(409, `A test is already on its way to ${label}.`);
    beingTested.add(name);
    const { kind, reason } = await sendTest(
      store.db,
      request.actor,
      destination,
      testLead(site.shared().vendor),
    ).finally(() => beingTested.delete(name));
    wakeWorker();
    return { arrived: kind === 'delivered', verdict: verdicts[kind], reason };
  });
}
