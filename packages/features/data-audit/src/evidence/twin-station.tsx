import type { AuditFindingDetail, EvidenceOf } from '@evcs/contract/audit-findings';
import { formatNumber, RecordLink } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import classes from './evidence.module.css';
import { Explanation } from './parts.tsx';

const radius = 100;

interface Props {
  evidence: EvidenceOf<'twinStation'>;
  finding: AuditFindingDetail;
}

export function TwinStation({ evidence, finding: { twin } }: Props) {
  const { t } = useLingui();
  const { metres, withinMetres, piles, ratedW, from, to } = evidence;
  const kw = formatNumber(ratedW / 1000, 1);
  const offset = (radius * metres) / withinMetres;
  const title = t`The two listings, to scale`;
  return (
    <Explanation
      title={title}
      steps={[
        [
          t`The earlier listing, which is not concerned`,
          twin ? (
            <>
              <RecordLink kind="station" id={twin.station.id}>
                {twin.station.name}
              </RecordLink>
              {` · ${twin.operatorName}`}
            </>
          ) : (
            t`Another operator's station, outside your scope`
          ),
        ],
        [t`Both have the same equipment`, t`Piles: ${piles}, with ${kw} kW`],
        [t`Both were in service`, `${from} → ${to}`],
        [t`They stand within the bound`, t`${metres} m ≤ ${withinMetres} m`],
      ]}
    >
      <svg className={classes.plan} viewBox="-170 -125 340 250" role="img" aria-label={title}>
        <circle
          r={radius}
          fill="var(--evcs-subtle-bg)"
          stroke="var(--evcs-neutral)"
          strokeDasharray="4 4"
        />
        <text y={-radius - 8}>{t`Within ${withinMetres} m`}</text>
        <line x2={offset} stroke="var(--evcs-danger)" strokeWidth={2} />
        <circle r={9} fill="var(--evcs-info)" />
        <text y={28}>{t`Listed first`}</text>
        <circle cx={offset} r={6} fill="var(--evcs-danger)" />
        <text x={offset} y={-18}>{t`This station, ${metres} m away`}</text>
      </svg>
    </Explanation>
  );
}
