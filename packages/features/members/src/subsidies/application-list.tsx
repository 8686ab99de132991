import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { maxPageSize } from '@evcs/contract/list';
import { listRules, listSubsidies } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import { filter, ListPage, useCheckedQuery, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Checkbox } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { isPending, useApplications } from './applications.tsx';
import { useDecisions } from './decision-dialogs.tsx';

/** The chosen applications. A change of filters drops them, so that none is decided unseen. */
function useChoice() {
  const { page: _page, pageSize: _size, sort: _sort, ...filters } = usePage().query;
  const within = JSON.stringify(filters);
  const [choice, setChoice] = useState<{ within: string; ids: string[] }>({ within, ids: [] });
  const choose = (ids: string[]) => setChoice({ within, ids });
  const { applying } = subsidyStatus.code;
  const pending = useCheckedQuery(listSubsidies, {
    ...filters,
    status: applying,
    sort: 'createdAt',
    pageSize: maxPageSize,
  });
  const showsPending = !pending.isStale && Number(filters.status ?? applying) === applying;
  return {
    ids: choice.within === within ? choice.ids : [],
    choose,
    pendingIds: (showsPending && pending.data?.items.map(({ id }) => id)) || [],
  };
}

export function ApplicationList() {
  const { t } = useLingui();
  const mayDecide = useAccess().can('subsidy:approve');
  const { ids, choose, pendingIds } = useChoice();
  const decisions = useDecisions(() => choose([]));
  const list = useApplications(decisions);
  const rules = useQuery(queryFor(listRules, { pageSize: maxPageSize })).data?.items ?? [];
  const ruleOptions = rules.map(({ id, name }) => ({ value: id, label: name }));
  const count = ids.length;
  const waiting = pendingIds.length;
  const subject = t`Selected applications: ${count}`;

  const actions =
    count === 0 ? (
      <Button variant="default" disabled={waiting === 0} onClick={() => choose(pendingIds)}>
        {t`Select pending (${waiting})`}
      </Button>
    ) : (
      <>
        <Button variant="subtle" onClick={() => choose([])}>{t`Deselect`}</Button>
        <Button variant="default" onClick={() => decisions.reject(ids, subject)}>
          {t`Reject (${count})`}
        </Button>
        <Button onClick={() => decisions.approve(ids, subject)}>{t`Approve (${count})`}</Button>
      </>
    );

  return (
    <>
      <ListPage
        {...list}
        filters={[
          filter.search(t`Member or order number`),
          filter.enumeration('status', labels.status, subsidyStatus),
          { ...filter.select('rule', labels.subsidyRule, ruleOptions), width: 180 },
          filter.dayRange(labels.endTime),
        ]}
        columns={(column) => [
          ...(mayDecide
            ? [
                column.custom('chosen', t`Select`, (subsidy) => {
                  const { id, ruleName } = subsidy;
                  const isChosen = ids.includes(id);
                  return (
                    <Checkbox
                      size="xs"
                      radius="xs"
                      aria-label={`${ruleName} · ${subsidy.order.name}`}
                      checked={isChosen}
                      disabled={!isChosen && (!isPending(subsidy) || count >= maxPageSize)}
                      onChange={() =>
                        choose(isChosen ? ids.filter((each) => each !== id) : [...ids, id])
                      }
                    />
                  );
                }),
              ]
            : []),
          ...list.columns(column),
        ]}
        actions={mayDecide && actions}
      />
      {decisions.dialog}
    </>
  );
}
