/** What the pages of a programme, a claim and an award share. */
import { awardLabels } from '@evcs/contract/grant-awards';
import type { GrantStep, Programme } from '@evcs/contract/grant-programmes';
import type { Tone } from '@evcs/domain/enums';
import {
  type GrantDoubt,
  grantDoubtLabels,
  type GrantEvent,
  grantEventLabels,
} from '@evcs/domain/grants';
import {
  Card,
  field,
  FieldGrid,
  formatNumber,
  StatusBadge,
  Timeline,
  useLanguage,
  useText,
  yuan,
} from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Group } from '@mantine/core';
import { describeTerms } from '@evcs/contract/grant-terms';

export const money = (amount: string) => yuan + formatNumber(amount);

const grave: GrantDoubt[] = ['paidAlready', 'openFinding', 'repeatedSerial'];

export function Doubts({ doubts }: { doubts: GrantDoubt[] }) {
  const text = useText();
  return (
    <Group gap={4} wrap="nowrap">
      {doubts.map((doubt) => (
        <StatusBadge key={doubt} tone={grave.includes(doubt) ? 'danger' : 'warning'}>
          {text(grantDoubtLabels[doubt])}
        </StatusBadge>
      ))}
    </Group>
  );
}

const tones: Partial<Record<GrantEvent, Tone>> = {
  reviewed: 'success',
  approved: 'success',
  paid: 'success',
  returned: 'warning',
  restarted: 'warning',
  rejected: 'danger',
  struck: 'danger',
  dateRefused: 'danger',
};

export function History({ steps }: { steps: GrantStep[] }) {
  const text = useText();
  return (
    <Timeline
      events={steps.map(({ at, event, actor, subject, reason }) => ({
        at,
        title: text(grantEventLabels[event]),
        tone: tones[event],
        detail: [actor, subject, reason].filter(Boolean).join(' · '),
      }))}
    />
  );
}

export const transferFields = () => [
  field.text('reference', awardLabels.reference),
  field.day('paidOn', awardLabels.paidOn, { placeholder: t`Today` }),
];

export function Terms({ programme }: { programme: Programme }) {
  const terms = describeTerms(programme, useLanguage());
  return (
    <Card title={t`Terms`}>
      <FieldGrid
        record={programme}
        fields={(column) =>
          terms.map(([label, value]) =>
            column.custom(label.en, label, () => value, { optional: true }),
          )
        }
      />
    </Card>
  );
}
