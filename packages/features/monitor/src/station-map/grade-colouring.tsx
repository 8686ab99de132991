import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getStationGrades } from '@evcs/contract/assessments';
import type { OutputOf } from '@evcs/contract/endpoint';
import { assessedPeriodName, type Grade, gradeColours, grades } from '@evcs/domain/assessments';
import { formatNumber, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import classes from './live-key.module.css';
import { stateColours } from './live-states.ts';
import type { MapStation } from './stations.ts';

export const gradeParts = { ...gradeColours, ungraded: stateColours.unknown };

export interface StationGrades {
  period: string;
  gradeOf: (station: MapStation) => keyof typeof gradeParts;
}

function readGrades({
  period,
  stations,
}: OutputOf<typeof getStationGrades>): StationGrades | undefined {
  const byId = new Map<string, Grade>(
    grades.flatMap((grade) => stations[grade].map((id) => [id, grade] as const)),
  );
  return period ? { period, gradeOf: ({ id }) => byId.get(id) ?? 'ungraded' } : undefined;
}

/** The grades of the latest published period, if there is one and they are wanted. */
export function useStationGrades(isWanted: boolean): StationGrades | undefined {
  const enabled = useAccess().can('assessment:read') && isWanted;
  const { data } = useQuery({ ...queryFor(getStationGrades, {}), enabled, select: readGrades });
  return enabled ? data : undefined;
}

/** The stations in each grade, which is also the key to the map's colours. */
export function GradeKey({
  stations,
  graded,
}: {
  stations: MapStation[];
  graded: StationGrades | undefined;
}) {
  const { t } = useLingui();
  const text = useText();
  if (!graded) return <span>{t`No assessment has been published yet`}</span>;
  const counts = Map.groupBy<string, MapStation>(stations, graded.gradeOf);
  const period = text(assessedPeriodName(graded.period));
  return (
    <dl className={classes.row}>
      {Object.entries(gradeParts).map(([part, background]) => (
        <div key={part}>
          <dt>
            <span className={classes.dot} style={{ background }} />
            {part === 'ungraded' ? t`Not graded in ${period}` : part}
          </dt>
          <dd>{formatNumber(counts.get(part)?.length ?? 0)}</dd>
        </div>
      ))}
    </dl>
  );
}
