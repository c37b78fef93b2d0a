import { useState } from 'react';
import { api, type Outputs, refetchChanged } from '../../desk/ui/api';

export type Test = Outputs['destinations']['test'] | 'sending';

/** The latest test of each connection since the screen was opened. */
export function useTests() {
  const [tests, setTests] = useState<Record<string, Test | undefined>>({});
  const setTest = (name: string, test?: Test) => setTests((all) => ({ ...all, [name]: test }));

  async function runTest(name: string) {
    setTest(name, 'sending');
    const test = await api.destinations.test
      .call({ id: name })
      .catch(({ message }: Error) => ({ arrived: false, verdict: 'no result', reason: message }));
    await refetchChanged();
    setTest(name, test);
  }

  return { tests, runTest, forgetTest: (name: string) => setTest(name) };
}
