import { api, useApi } from '../../desk/ui/api';
import { zoneName } from '../../desk/ui/clock';
import { ConnectMail } from '../../desk/ui/connect-mail';
import { Screen } from '../../desk/ui/screen';
import { Loaded } from '../../desk/ui/states';
import { MailingRow } from './mailing-row';
import { NewMailing } from './new-mailing';

export default function MailingsPage() {
  const result = useApi(api.mailings.list, {}, 2000);
  return (
    <Screen title="Mailings" text="Send a published article to a list. Those who have had it are left out.">
      <Loaded result={result}>
        {(all) => (
          <div className="grid gap-5">
            {all.perMinute === null && (
              <p className="notice">
                No mail is set up, so nothing can be sent. <ConnectMail />
              </p>
            )}
            <NewMailing {...all} />
            {all.mailings.length > 0 && (
              <section>
                <h2 className="mb-2 text-body">Progress and results</h2>
                <ul aria-label="Mailings" className="rows">
                  {all.mailings.map((mailing) => (
                    <MailingRow key={`${mailing.list} ${mailing.article}`} mailing={mailing} all={all} />
                  ))}
                </ul>
                <p className="mt-3 text-xs text-muted">
                  “Sent” means that the mail server accepted it. Opens are not tracked. Times are in {zoneName()}.
                </p>
              </section>
            )}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
