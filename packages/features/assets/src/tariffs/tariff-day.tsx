import type { TariffPeriod } from '@evcs/contract/asset-details';
import { labels } from '@evcs/contract/labels';
import { useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import classes from './tariff.module.css';

const daySeconds = 86_400;
const hourMarks = [0, 6, 12, 18, 24].map((hour) => hour * 3600);

function clock(second: number): string {
  const parts = [
    Math.floor(second / 3600),
    Math.floor(second / 60) % 60,
    ...(second % 60 ? [second % 60] : []),
  ];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

const hoursOf = ({ fromSecond, toSecond }: TariffPeriod) =>
  `${clock(fromSecond)}–${clock(toSecond)}`;
const percent = (part: number, whole: number) => `${whole > 0 ? (100 * part) / whole : 0}%`;

/** One day's prices as stacked bars, with the exact figures in a table beside them. */
export function TariffDay({ title, periods }: { title: string; periods: TariffPeriod[] }) {
  const { t } = useLingui();
  const text = useText();
  const highest = Math.max(
    ...periods.map((each) => Number(each.electricityPrice) + Number(each.servicePrice)),
  );
  return (
    <div className={classes.day}>
      {title && <h3>{title}</h3>}
      {/* The table says everything that the chart does. */}
      <div className={classes.chart} aria-hidden>
        <div className={classes.plot}>
          {periods.map((period) => (
            <div
              key={JSON.stringify(period)}
              className={classes.bar}
              title={`${hoursOf(period)} ${period.totalPrice ?? ''}`}
              style={{
                left: percent(period.fromSecond, daySeconds),
                width: percent(period.toSecond - period.fromSecond, daySeconds),
              }}
            >
              <span>{period.totalPrice}</span>
              <div
                className={classes.service}
                style={{ height: percent(Number(period.servicePrice), highest) }}
              />
              <div
                className={classes.electricity}
                style={{ height: percent(Number(period.electricityPrice), highest) }}
              />
            </div>
          ))}
        </div>
        <div className={classes.axis}>
          {hourMarks.map((second) => (
            <span key={second}>{clock(second)}</span>
          ))}
        </div>
      </div>
      <table className={classes.prices}>
        <thead>
          <tr>
            <th>{t`Time of day`}</th>
            <th>
              <i className={classes.electricity} />
              {text(labels.electricityFee)}
            </th>
            <th>
              <i className={classes.service} />
              {text(labels.serviceFee)}
            </th>
            <th>{t`Total price`}</th>
          </tr>
        </thead>
        <tbody>
          {periods.map((period) => (
            <tr key={JSON.stringify(period)}>
              <td>{hoursOf(period)}</td>
              <td>{period.electricityPrice ?? '—'}</td>
              <td>{period.servicePrice ?? '—'}</td>
              <td>{period.totalPrice ?? '—'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
