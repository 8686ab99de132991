import { Can } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { type PolicySetting, policySections, policySettings } from '@evcs/contract/policy';
import { labelWithUnit } from '@evcs/domain/units';
import {
  Card,
  CardStack,
  field,
  FormDialog,
  LoadingState,
  LocalTable,
  Notice,
  QueryFailure,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Box, Button, Flex, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

/** Every bound and deadline. Operators read the same page as those who set them. */
export function PolicyPage() {
  const { t } = useLingui();
  return (
    <CardStack>
      <Notice tone="info">{t`The standard values are examples. An issued notice keeps the values of its time. After a change, the audit judges the recent months again.`}</Notice>
      <Flex wrap="wrap" gap={16} align="start">
        {policySections.map((one) => (
          <Box key={one.section} flex="1 1 480px" miw={0}>
            <Section {...one} />
          </Box>
        ))}
      </Flex>
    </CardStack>
  );
}

function Section({ section, name, get, save }: (typeof policySections)[number]) {
  const { t } = useLingui();
  const text = useText();
  const [isEditing, setEditing] = useState(false);
  const { data, error, refetch } = useQuery(queryFor(get, {}));
  const settings: Record<string, PolicySetting> = policySettings[section];
  const rows = Object.entries(settings).map(([key, { label, unit, standard }]) => ({
    key,
    label: text(labelWithUnit(label, unit)),
    standard,
    value: data?.[key],
  }));
  const title = text(name);
  return (
    <Card
      flush
      title={title}
      actions={
        <Can permission="policy:edit">
          <Button
            size="xs"
            variant="default"
            disabled={!data}
            onClick={() => setEditing(true)}
          >{t`Edit`}</Button>
        </Can>
      }
    >
      {error && <QueryFailure error={error} onRetry={() => void refetch()} />}
      {!error && !data && <LoadingState />}
      {data && (
        <LocalTable
          title={title}
          rows={rows}
          rowKey={({ key }) => key}
          extraRows={-10}
          columns={(column) => [
            column.custom('rule', t`Rule`, ({ label }) => label),
            column.custom(
              'inForce',
              t`Value in force`,
              ({ value, standard }) => (
                <Text span inherit fw={value === standard ? undefined : 700}>
                  {value}
                </Text>
              ),
              { align: 'right' },
            ),
            column.custom(
              'example',
              t`Standard value`,
              ({ standard }) => (
                <Text span inherit c="dimmed">
                  {standard}
                </Text>
              ),
              { align: 'right' },
            ),
          ]}
        />
      )}
      {isEditing && data && (
        <FormDialog
          endpoint={save}
          title={title}
          width={720}
          values={{ ...data, version: Number(data.version) }}
          fields={rows.map(({ key, label }) => field.number(key, label, { half: true }))}
          success={t`Saved`}
          onClose={() => setEditing(false)}
        />
      )}
    </Card>
  );
}
