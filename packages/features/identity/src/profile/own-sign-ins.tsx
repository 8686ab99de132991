import { listOwnSignIns } from '@evcs/contract/profile';
import { Card, filter, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { ResultBadge, resultOptions } from '../system-log/result-badge.tsx';

export function OwnSignIns() {
  const { t } = useLingui();
  return (
    <Card flush title={t`My sign-ins`} note={t`If one of these was not you, change your password.`}>
      <RelatedList
        endpoint={listOwnSignIns}
        title={t`My sign-ins`}
        filters={[filter.select('result', t`Result`, resultOptions)]}
        columns={(column) => [
          column.time('time', t`Time`),
          column.text('action', t`Event`),
          column.custom('succeeded', t`Result`, (entry) => <ResultBadge {...entry} />),
          column.text('address', t`IP address`),
        ]}
        emptyHint={t`Each sign-in to your account appears here, failed ones too.`}
      />
    </Card>
  );
}
