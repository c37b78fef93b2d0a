import { LeadLink } from '../../../leads/screens/lead-link';
import type { LeadDetails } from '../../lead-api';

/** A form that is sent again with changes is stored as a separate lead. These notices link the two leads. */
export function Corrections({ lead, corrects, correctedBy }: LeadDetails) {
  return (
    <>
      {correctedBy && (
        <p className="notice mb-4">
          <b>They have corrected this.</b> The same form was sent again with changes.{' '}
          <LeadLink id={correctedBy} className="link">
            Open the correction
          </LeadLink>
        </p>
      )}
      {lead.source.corrects && (
        <p className="notice mb-4">
          <b>This is a correction.</b> It replaces what they first sent with the same form.{' '}
          {corrects && (
            <LeadLink id={corrects} className="link">
              Open the earlier one
            </LeadLink>
          )}
        </p>
      )}
    </>
  );
}
