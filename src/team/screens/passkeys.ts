import { startAuthentication, startRegistration } from '@simplewebauthn/browser';
import { request } from '../../desk/ui/api';

/** Browsers tie a passkey to a host name, and refuse one for a bare IP address or over plain HTTP. */
export const passkeysWork = 'PublicKeyCredential' in window && !/^[\d.]+$|^\[/.test(location.hostname);

export async function signInWithPasskey(): Promise<void> {
  const response = await startAuthentication({ optionsJSON: await request('sign-in/passkey/options', {}) }).catch(
    explain,
  );
  await request('sign-in/passkey', { response });
}

export async function addPasskey(name: string): Promise<void> {
  const response = await startRegistration({ optionsJSON: await request('account/passkeys/options', {}) }).catch(
    explain,
  );
  await request('account/passkeys', { name, response });
}

function explain({ name }: Error): never {
  throw new Error(name === 'InvalidStateError' ? 'This device already has your passkey.' : 'No passkey was given.');
}
