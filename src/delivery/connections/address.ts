// The Connections screen runs this too, and its oldest browsers have no `URL.parse`.

/** Reads an address field, which holds a URL or only a host name. */
export function urlOf(address = ''): URL | undefined {
  const url = address.includes('://') ? address : `smtp://${address}`;
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** The protocol, host and port. A saved secret is never sent to another place than the one it was saved for. */
export const placeOf = (address?: string) =>
  address && `${urlOf(address)?.protocol}${urlOf(address)?.host.toLowerCase()}`;

export const askAgain = {
  moved: 'Enter it again, because the address has changed.',
  lost: 'Enter it again, because this server cannot read the saved one.',
};
