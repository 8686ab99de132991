import type { Report, ReportRow } from '@evcs/contract/reports';
import { equipmentType, stationType } from '@evcs/domain/enums';
import { ShareBar } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { sumBy } from 'es-toolkit/math';

const pilesOf = (rows: ReportRow[], isOfKind: (code: number) => boolean) =>
  sumBy(rows, ({ key, piles }) => (isOfKind(Number(key)) ? (piles ?? 0) : 0));

/** The piles as public or dedicated, and as DC or AC. */
export function Mix({ parts }: Pick<Report, 'parts'>) {
  const { t } = useLingui();
  const { dc, ac } = equipmentType.code;
  const { public: open, other } = stationType.code;
  const isUntold = (code: number) => Number.isNaN(code) || code === other;
  return (
    <>
      <ShareBar
        title={t`Piles, public and dedicated`}
        parts={[
          {
            label: t({ message: 'Public', context: 'piles' }),
            value: pilesOf(parts.stationType, (code) => code === open),
          },
          {
            label: t`Dedicated`,
            value: pilesOf(parts.stationType, (code) => code !== open && !isUntold(code)),
          },
          { label: t`Other or not stated`, value: pilesOf(parts.stationType, isUntold) },
        ]}
      />
      <ShareBar
        title={t`Piles, DC and AC`}
        parts={[
          { label: t`DC`, value: pilesOf(parts.equipmentType, (code) => code === dc) },
          { label: t`AC`, value: pilesOf(parts.equipmentType, (code) => code === ac) },
          {
            label: t`Other or not stated`,
            value: pilesOf(parts.equipmentType, (code) => code !== dc && code !== ac),
          },
        ]}
      />
    </>
  );
}
