import { listFindings, messageLabels } from '@evcs/contract/messages';
import { LocalTable, QueryFailure, useCheckedQuery } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import classes from './messages.module.css';

/** The fields that an operator sends and the platform does not store. Without any, it shows nothing. */
export function UnreadFields({ operatorId }: { operatorId?: string }) {
  const { t } = useLingui();
  const { data, error, retry } = useCheckedQuery(listFindings, {
    operatorId,
    group: 'unreadFields',
    pageSize: 200,
  });
  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (!data?.total) return null;
  const title = t`Fields that the platform does not read`;
  const [shown, count] = [data.items.length, data.total];
  return (
    <div>
      <h3 className={classes.heading}>{title}</h3>
      <Text c="dimmed" mb={8}>
        {t`Their messages were accepted, but these values are not stored.`}{' '}
        {shown < count && t`These are the ${shown} most frequent of ${count}.`}
      </Text>
      <LocalTable
        title={title}
        rows={data.items}
        rowKey={({ id }) => id}
        columns={(column) => [
          column.custom('field', t`Field name`, ({ field }) => <code>{field}</code>),
          column.custom(
            'interface',
            messageLabels.interface,
            (row) => row.interface && <code>{row.interface}</code>,
          ),
          column.custom('kind', t`Why it is not read`, ({ kind }) =>
            kind === 'unusedField' ? t`Valid, but not used` : t`Unknown in this interface`,
          ),
          column.number('count', t`Messages with it`),
          column.time('lastSeen', t`Last sent`),
        ]}
      />
    </div>
  );
}
