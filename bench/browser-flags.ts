// Desktop Chromium draws parts of its own window in extra processes, which would take processor time from the page.
const windowParts = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
];

// Chromium uses only the last --disable-features flag, so the features that the launchers disable are repeated here.
const networkServices = [
  'AutofillServerCommunication',
  'CertificateTransparencyComponentUpdater',
  'DialMediaRouteProvider',
  'InterestFeedContentSuggestions',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'Translate',
];

/** A browser that does nothing but load the page, and can look up no other host. */
export const browserFlags = [
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  `--disable-features=${[...windowParts, ...networkServices]}`,
];
