import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { confirmRetirement, listRetirements, type Retirement } from '@evcs/contract/asset-history';
import { ConfirmDialog, formatNumber, formatTime, Notice, useDialog } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Box, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

function describeOmission(retirement: Retirement) {
  const { operatorName } = retirement;
  const time = formatTime(retirement.askedAt);
  const stations = formatNumber(retirement.stations);
  const piles = formatNumber(retirement.piles);
  const connectors = formatNumber(retirement.connectors);
  const all = formatNumber(retirement.allConnectors);
  return t`The complete pull from ${operatorName} at ${time} left out ${connectors} of ${all} connectors (stations: ${stations}, piles: ${piles}).`;
}

/** The pulls that left out too much to be believed, for staff or the operator to confirm. */
export function Retirements() {
  const enabled = useAccess().can('station:edit');
  const { data = [], error } = useQuery({ ...queryFor(listRetirements, {}), enabled });
  const { dialog, open, onClose } = useDialog();
  const ask = (retirement: Retirement) =>
    open(
      <ConfirmDialog
        endpoint={confirmRetirement}
        title={t`Confirm the retirement`}
        values={{ id: retirement.id }}
        subject={describeOmission(retirement)}
        consequence={t`They leave service from today. Their orders and history stay, and each returns when its operator lists it again.`}
        submitLabel={t`Confirm the retirement`}
        success={t`The assets are retired`}
        onClose={onClose}
      />,
    );
  return (
    <>
      {error && (
        <Box mb={12}>
          <Notice tone="danger">{t`The retirements that wait for confirmation could not be loaded.`}</Notice>
        </Box>
      )}
      {data.map((retirement) => (
        <Box key={retirement.id} mb={12}>
          <Notice tone="warning">
            <Group justify="space-between" gap={8}>
              <Box flex="1 1 280px">
                {describeOmission(retirement)}{' '}
                {t`Nothing has been retired. Confirm it if it is true, or mend the feed and pull again.`}
              </Box>
              <Button variant="default" size="xs" onClick={() => ask(retirement)}>
                {t`Confirm the retirement`}
              </Button>
            </Group>
          </Notice>
        </Box>
      ))}
      {dialog}
    </>
  );
}
