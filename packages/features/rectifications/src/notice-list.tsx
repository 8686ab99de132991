import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import type { OutputOf } from '@evcs/contract/endpoint';
import {
  getDrafting,
  issueRectifications,
  listRectifications,
  type Rectification,
  rectificationLabels as names,
  startDrafting,
} from '@evcs/contract/rectifications';
import { noticeCauseLabels } from '@evcs/domain/rectifications';
import {
  Dialog,
  filter,
  formatTime,
  ListPage,
  StatusBadge,
  useCheckedQuery,
  useCommand,
  useDialog,
  usePage,
  useReloading,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Checkbox, Text } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useNoticeTable } from './notice-table.tsx';
import classes from './notices.module.css';

export function NoticeList() {
  const { t } = useLingui();
  const { query, linkTo } = usePage();
  const table = useNoticeTable();
  const canIssue = useAccess().can('rectification:issue');
  const { dialog, open, onClose } = useDialog();
  const [ticked, setTicked] = useState<string[]>([]);
  useReloading([listRectifications], 60);
  // Only what is on screen can be issued, so a tick on another page never sends a notice unseen.
  const drafts =
    useCheckedQuery(listRectifications, query).data?.items.filter(
      ({ status }) => status === 'draft',
    ) ?? [];
  const chosen = drafts.filter(({ id }) => ticked.includes(id));
  const count = chosen.length;
  const isChoosing = canIssue && drafts.length > 0;

  function tickBox({ id, status, station, operatorName }: Rectification) {
    const name = station?.name ?? operatorName;
    return (
      status === 'draft' && (
        <Checkbox
          size="xs"
          aria-label={t`Choose the draft for ${name}`}
          checked={ticked.includes(id)}
          onChange={({ target }) =>
            setTicked(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
          }
        />
      )
    );
  }

  const actions = canIssue && (
    <>
      {isChoosing && (
        <>
          <Checkbox
            my="auto"
            label={t`All drafts on this page`}
            checked={count === drafts.length}
            indeterminate={count > 0 && count < drafts.length}
            onChange={({ target }) => setTicked(target.checked ? drafts.map(({ id }) => id) : [])}
          />
          <Button
            disabled={count === 0}
            onClick={() => open(<IssueDialog drafts={chosen} onClose={onClose} />)}
          >
            {t`Issue the chosen (${count})`}
          </Button>
        </>
      )}
      <Drafting />
      <Button
        component="a"
        variant="default"
        href={linkTo('rectificationDraft')}
      >{t`Draft a notice`}</Button>
    </>
  );

  return (
    <>
      <ListPage
        actions={actions}
        {...table}
        filters={[
          ...table.filters,
          filter.search(t`Notice number or station`),
          ...filter.where(),
          filter.station(),
          filter.dayRange(names.issuedAt),
        ]}
        columns={(column) => [
          ...(isChoosing ? [column.custom('chosen', t`Choose`, tickBox)] : []),
          ...table.columns(column),
        ]}
      />
      {dialog}
    </>
  );
}

/** Says when the nightly job last ran, and runs it on request. */
function Drafting() {
  const { t } = useLingui();
  const client = useQueryClient();
  const { data } = useQuery({
    ...queryFor(getDrafting, {}),
    refetchInterval: ({ state }) => (state.data?.isRunning ? 2000 : false),
  });
  const start = useCommand(startDrafting, {
    success: t`The search has begun. The list reloads when it ends.`,
  });
  const finishedAt = data?.finishedAt;
  useEffect(() => {
    if (finishedAt)
      void client.invalidateQueries(
        { queryKey: [listRectifications.path] },
        { cancelRefetch: false },
      );
  }, [client, finishedAt]);
  const time = formatTime(finishedAt).slice(0, 16);
  return (
    <Button
      variant="default"
      title={finishedAt ? t`Last searched ${time}` : undefined}
      loading={start.isPending || data?.isRunning}
      onClick={() => start.run({})}
    >{t`Look for problems now`}</Button>
  );
}

function IssueDialog({ drafts, onClose }: { drafts: Rectification[]; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const [results, setResults] = useState<OutputOf<typeof issueRectifications>['items']>();
  const issue = useCommand(issueRectifications, {
    success({ items }) {
      const issued = items.filter(({ outcome }) => outcome === 'issued').length;
      return t`Notices issued: ${issued}`;
    },
    onDone: ({ items }) => setResults(items),
  });
  const outcomes = {
    issued: text(names.issued),
    alreadyIssued: t`Issued before`,
    withdrawn: t`Withdrawn meanwhile`,
    notFound: t`No longer a draft here`,
  };
  return (
    <Dialog
      title={t`Issue notices`}
      width={720}
      onClose={onClose}
      footer={
        results ? (
          <Button onClick={onClose}>{t`Done`}</Button>
        ) : (
          <>
            <Button variant="default" onClick={onClose}>{t`Cancel`}</Button>
            <Button
              loading={issue.isPending}
              onClick={() => issue.run({ ids: drafts.map(({ id }) => id) })}
            >
              {t({ message: 'Issue', context: 'a notice' })}
            </Button>
          </>
        )
      }
    >
      {!results && (
        <Text c="dimmed">{t`Each gets its number, and its operator is told at once.`}</Text>
      )}
      <ul className={classes.batch}>
        {drafts.map(({ id, station, operatorName, cause, dueOn }) => {
          const result = results?.find((each) => each.id === id);
          return (
            <li key={id}>
              <span>
                {station?.name ?? operatorName} · {text(noticeCauseLabels[cause])}
              </span>
              {result ? (
                <span className={classes.badges}>
                  {result.number}
                  <StatusBadge tone={result.outcome === 'issued' ? 'success' : 'warning'}>
                    {outcomes[result.outcome]}
                  </StatusBadge>
                </span>
              ) : (
                dueOn && <Text span c="dimmed">{t`Due on ${dueOn}`}</Text>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
