import { Dialog, type Figure } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import { useState } from 'react';

/** Every figure's formula in one place, for reading out in a meeting. */
export function Formulas({ figures }: { figures: Figure[] }) {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const changes = {
    label: t`Changes`,
    hint: t`A period is set against the one before and the same one a year before, and a range against as many periods before it. A running period is compared as far as the last full hour. There is no change on a base of nothing, or on one that begins before the records do, and none on the year before for a range longer than a year.`,
  };
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>{t`Formulas`}</Button>
      {isOpen && (
        <Dialog title={t`Formulas`} width={640} onClose={() => setOpen(false)}>
          <Stack component="dl" gap={10} m={0}>
            {[...figures, changes].map(({ label, hint }) => (
              <div key={label}>
                <Text component="dt" fw={600}>
                  {label}
                </Text>
                <Text component="dd" c="dimmed">
                  {hint}
                </Text>
              </div>
            ))}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
