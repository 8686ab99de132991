import { queryFor } from '@evcs/api-client';
import { listConnectors } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { maxPageSize } from '@evcs/contract/list';
import {
  draftRectification,
  listRectifications,
  rectificationLabels as names,
} from '@evcs/contract/rectifications';
import { connectorStatus } from '@evcs/domain/enums';
import { noticeCauseLabels, noticeCauses, standardDemands } from '@evcs/domain/rectifications';
import type { Labels } from '@evcs/domain/text';
import {
  Card,
  CardStack,
  changeQuery,
  EmptyState,
  field,
  filter,
  FilterBar,
  FormCard,
  LoadingState,
  Notice,
  QueryFailure,
  RecordLink,
  usePage,
  useText,
  withUnit,
} from '@evcs/ui';
import { attachmentsField } from '@evcs/ui/attachments';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { RelatedNotices } from './notice-table.tsx';

const demands: Partial<Labels> = standardDemands;

/** A link can give the `station`, a `cause`, and the ids of some connectors as `connector`, with commas between. */
export function DraftPage() {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const { station } = query;
  return (
    <CardStack>
      <Card flush>
        <FilterBar
          filters={[{ ...filter.station(), width: 340 }]}
          query={query}
          onChange={(change) => setQuery(changeQuery(query, { ...change, connector: undefined }))}
        />
      </Card>
      {station ? (
        <>
          <OpenAlready station={station} cause={query.cause} />
          <DraftForm key={JSON.stringify(query)} station={station} />
          <RelatedNotices station={station} />
        </>
      ) : (
        <Card>
          <EmptyState
            title={t`Choose the station`}
            description={t`A notice concerns one station, and goes to its operator.`}
          />
        </Card>
      )}
    </CardStack>
  );
}

/** The night has usually drafted a notice for a listed connector, and a second for the same cause would be refused. */
function OpenAlready({ station, cause }: { station: string; cause: string | undefined }) {
  const { t } = useLingui();
  const { data } = useQuery(queryFor(listRectifications, { station, pageSize: maxPageSize }));
  const open = data?.items.find((notice) => notice.cause === cause && !notice.endedAt);
  if (!open) return null;
  return (
    <Notice tone="warning">
      {t`This station has an open notice for this cause already. Open that one, or choose another cause.`}{' '}
      <RecordLink kind="rectification" id={open.id}>
        {open.number ?? t`Open its draft`}
      </RecordLink>
    </Notice>
  );
}

function DraftForm({ station }: { station: string }) {
  const { t } = useLingui();
  const text = useText();
  const { query, linkTo, close } = usePage();
  const { data, error, refetch } = useQuery(
    queryFor(listConnectors, { station, pageSize: maxPageSize }),
  );
  if (error && !data) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState />;
  const cause = noticeCauses.find((each) => each === query.cause);
  const demand = cause && demands[cause];
  const connectors = data.items.map(({ id, connectorId, status }) => ({
    value: id,
    label:
      status === null ? connectorId : `${connectorId} · ${text(connectorStatus.label(status))}`,
  }));
  return (
    <FormCard
      endpoint={draftRectification}
      title={t`Draft a notice`}
      values={{
        station,
        cause,
        demand: demand && text(demand),
        connectors: query.connector?.split(','),
      }}
      fields={[
        field.select(
          'cause',
          names.cause,
          noticeCauses.map((value) => ({ value, label: text(noticeCauseLabels[value]) })),
          { half: true },
        ),
        field.number('dueDays', withUnit(t`Time allowed`, t`days`), {
          half: true,
          placeholder: t`As the rules say`,
        }),
        field.multiSelect('connectors', labels.connectors, connectors, {
          description: t`The platform checks the repair of these. With none, an outage concerns those that are down, or else all.`,
        }),
        field.longText('demand', names.demand, {
          description: t`Phone and ID numbers are masked for every reader. To pass one on, attach a file.`,
        }),
        attachmentsField(),
      ]}
      submitLabel={t`Save the draft`}
      success={t`The draft is saved. Its operator sees it once you issue it.`}
      staysOpen
      onDone={({ id }) => {
        const href = linkTo('rectification', { id });
        close();
        if (href) location.assign(href);
      }}
      onClose={close}
    />
  );
}
