import { labels } from '@evcs/contract/labels';
import { listOwnSignIns } from '@evcs/contract/profile';
import { logLabels, logResults } from '@evcs/contract/system-log';
import { optionsOf } from '@evcs/domain/text';
import { Card, filter, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { ResultBadge } from '../system-log/result-badge.tsx';

export function OwnSignIns() {
  const { t } = useLingui();
  return (
    <Card flush title={t`My sign-ins`} note={t`If one of these was not you, change your password.`}>
      <RelatedList
        endpoint={listOwnSignIns}
        title={t`My sign-ins`}
        filters={[filter.select('result', labels.result, optionsOf(logResults))]}
        columns={(column) => [
          column.time('time', labels.time),
          column.text('action', logLabels.event),
          column.custom('succeeded', labels.result, (entry) => <ResultBadge {...entry} />),
          column.text('address', logLabels.ipAddress),
        ]}
        emptyHint={t`Each sign-in to your account appears here, failed ones too.`}
      />
    </Card>
  );
}
