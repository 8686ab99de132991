import { queryFor } from '@evcs/api-client';
import {
  getGrantList,
  getGrantSummary,
  getProgramme,
  type ProgrammeDetail,
  programmeLabels as names,
} from '@evcs/contract/grant-programmes';
import { labels, valueLabels } from '@evcs/contract/labels';
import { labelWithUnit } from '@evcs/domain/units';
import {
  DetailPage,
  formatNumber,
  LoadingState,
  QueryFailure,
  RecordLink,
  useText,
} from '@evcs/ui';
import { Paper, PaperTable, useLongDate } from '@evcs/ui/paper';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

export function PublicList() {
  const { t } = useLingui();
  return (
    <DetailPage
      endpoint={getProgramme}
      name={({ name }) => t`Print ${name}`}
      subtitle={({ id }) => (
        <RecordLink kind="programme" id={id}>{t`Back to the programme`}</RecordLink>
      )}
      actions={() => <Button onClick={() => window.print()}>{t`Print`}</Button>}
    >
      {(programme) => <ListPaper programme={programme} />}
    </DetailPage>
  );
}

function ListPaper({ programme }: { programme: ProgrammeDetail }) {
  const { t } = useLingui();
  const [text, longDate] = [useText(), useLongDate()];
  const { id, name, kind, status, history } = programme;
  const list = useQuery(queryFor(getGrantList, { id }));
  const summary = useQuery(queryFor(getGrantSummary, { id })).data;
  if (list.error) return <QueryFailure error={list.error} onRetry={() => void list.refetch()} />;
  if (!list.data || !summary) return <LoadingState />;

  const [from, to, until] = [programme.from, programme.to, programme.publicityUntil].map(
    (day) => day && longDate(day),
  );
  const [stations, amount] = [formatNumber(summary.stations), formatNumber(summary.amount)];
  const approved = t`${name}: awards`;
  const titles: Partial<Record<typeof status, string>> = {
    publicised: t`${name}: awards on public notice`,
    approved,
    paid: approved,
  };
  const dated = history.findLast(({ event }) =>
    ['publicised', 'restarted', 'approved'].includes(event),
  )?.at;
  const basis =
    kind === 'operating'
      ? labelWithUnit(names.eligibleKwh, 'kWh')
      : labelWithUnit(names.eligibleKw, 'kW');
  return (
    <Paper>
      <h2>
        {titles[status] ?? (
          <>
            {name}
            <br />
            {t`(Estimate, not for publication)`}
          </>
        )}
      </h2>
      <p>{t`For ${from} to ${to}, ${stations} charging stations are awarded ${amount} yuan in all.`}</p>
      {status === 'publicised' && (
        <p>{t`Anyone who objects may tell the authority in charge, in writing, until ${until}.`}</p>
      )}
      {[...Map.groupBy(list.data, ({ cityName }) => cityName)].map(([city, own]) => (
        <section key={city}>
          <h3>{city ?? text(valueLabels.noCity)}</h3>
          <PaperTable
            headers={[
              t`No.`,
              ...[labels.operator, labels.station, basis, labelWithUnit(names.amount, 'yuan')].map(
                (label) => text(label),
              ),
            ]}
            figures={[0, 3, 4]}
            rows={own.map((each, index) => [
              index + 1,
              each.operatorName,
              each.name,
              kind === 'operating'
                ? formatNumber(each.eligibleKwh)
                : formatNumber(each.eligibleKw, 1),
              formatNumber(each.amount),
            ])}
          />
        </section>
      ))}
      {dated && (
        <footer>
          <p>{longDate(dated)}</p>
        </footer>
      )}
    </Paper>
  );
}
