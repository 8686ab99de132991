import { type Grade, gradeColours, grades, gradeTones } from '@evcs/domain/assessments';
import { sumBy } from 'es-toolkit/math';
import { formatNumber, formatPercent, shareOf } from './format.ts';
import classes from './grades.module.css';

export const GradeBadge = ({ grade }: { grade: Grade }) => (
  <span className={classes.badge} data-tone={gradeTones[grade]}>
    {grade}
  </span>
);

/** The share of stations in each grade, as one bar. `withKey` adds their counts under it. */
export function GradeSpread({
  counts,
  withKey,
}: {
  counts: Record<Grade, number>;
  withKey?: boolean;
}) {
  const whole = sumBy(grades, (grade) => counts[grade]);
  const words = grades.map((grade) => `${grade} ${counts[grade]}`).join(' · ');
  return (
    <div>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn with CSS */}
      <div className={classes.bar} role="img" aria-label={words} title={words}>
        {grades
          .filter((grade) => counts[grade] > 0)
          .map((grade) => (
            <span
              key={grade}
              style={{ flexGrow: counts[grade], background: gradeColours[grade] }}
            />
          ))}
      </div>
      {withKey && (
        <dl className={classes.key}>
          {grades.map((grade) => (
            <div key={grade}>
              <dt>
                <GradeBadge grade={grade} />
              </dt>
              <dd>
                {formatNumber(counts[grade])}{' '}
                <small>{formatPercent(shareOf(counts[grade], whole))}</small>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
