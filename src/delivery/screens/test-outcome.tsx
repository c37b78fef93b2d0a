import type { Test } from './use-tests';

/** What the network's commonest error codes mean for someone who has just typed an address. */
const advice: [RegExp, string][] = [
  [/ENOTFOUND|EAI_AGAIN/, 'No server was found by that name. Check its spelling.'],
  [/ECONNREFUSED/, 'Nothing is listening at that address. Check it and its port, and that the other end is running.'],
  [/ETIMEDOUT|E(HOST|NET)UNREACH|No connection \(timed out/, 'Check the address, and that no firewall is in the way.'],
  [/CERT_|_CERT|UNABLE_TO_VERIFY/, 'Its certificate cannot be trusted, so nothing was sent.'],
];

export function TestOutcome({ test }: { test: Test }) {
  if (test === 'sending') return 'Sending a test lead...';
  const { arrived, verdict, reason = '' } = test;
  return (
    <>
      <b className={arrived ? 'text-safe' : 'text-error'}>Test: {verdict}.</b> {reason}{' '}
      {arrived ? 'Look there for the test lead, and delete it.' : advice.find(([code]) => code.test(reason))?.[1]}
    </>
  );
}
