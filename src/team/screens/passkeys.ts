import { startAuthentication, startRegistration } from '@simplewebauthn/browser';
import { api } from '../../desk/ui/api';

/** Browsers tie a passkey to a host name, and refuse one for a bare IP address or over plain HTTP. */
export const passkeysSupported = 'PublicKeyCredential' in window && !/^[\d.]+$|^\[/.test(location.hostname);

export async function signInWithPasskey(): Promise<void> {
  const response = await startAuthentication({ optionsJSON: await api.signIn.passkeyOptions.call() }).catch(
    throwFriendlyError,
  );
  await api.signIn.byPasskey.call({ response: { ...response } });
}

export async function addPasskey(name: string): Promise<void> {
  const response = await startRegistration({ optionsJSON: await api.account.passkeyOptions.call() }).catch(
    throwFriendlyError,
  );
  await api.account.addPasskey.call({ name, response: { ...response } });
}

function throwFriendlyError({ name }: Error): never {
  throw new Error(name === 'InvalidStateError' ? 'This device already has your passkey.' : 'No passkey was given.');
}
