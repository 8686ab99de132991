import { t } from '@lingui/core/macro';

/** The message after an edit, which must not let the user believe that a waiting date is in force. */
export const savedMessage = ({ dateWaits }: { dateWaits: boolean }) =>
  dateWaits
    ? t`Saved. The new in-service date holds once the platform's staff accept it.`
    : t`Saved`;
