import { LanguageMark } from '../ui/language-mark';
import { TickBox } from './field';
import type { FormSetup } from './form-view';

/** The consent text, with the policy's name as a link. If the text does not name the policy, the link is appended. */
function Wording({ form: { consentWording }, words, policy }: FormSetup) {
  const index = consentWording.indexOf(words.policy);
  return (
    <>
      {index < 0 ? `${consentWording} ` : consentWording.slice(0, index)}
      <a href={policy.href} hrefLang={policy.language?.code} target="_blank" rel="noopener" className="link">
        {words.policy}
        {policy.language && <LanguageMark {...policy.language} />}
      </a>
      {index >= 0 && consentWording.slice(index + words.policy.length)}
    </>
  );
}

export function ConsentBox({ setup, ticked, error }: { setup: FormSetup; ticked?: boolean; error?: string }) {
  return (
    <TickBox name="consent" required defaultChecked={ticked} error={error} className="col-span-full">
      <Wording {...setup} />
    </TickBox>
  );
}

export function PrivacyNotice({ setup }: { setup: FormSetup }) {
  return (
    <p className="mt-3 text-xs text-muted">
      <Wording {...setup} />
    </p>
  );
}
