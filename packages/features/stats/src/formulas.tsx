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
    hint: t`Whole months are set against as many months before, any other range against as many days before, and each against the same dates a year before. A running period is compared as far as the last full hour. There is no change on a base of nothing, on one that begins before the records do, or on data that has yet to come.`,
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
