import { call, queryFor } from '@evcs/api-client';
import type { clearNotices, listNotices } from '@evcs/contract/notices';
import { toast } from '@evcs/ui/toast';
import { useLingui } from '@lingui/react/macro';
import { useIdle } from '@mantine/hooks';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useConsole } from '../../console-store.ts';
import { type Notice, noticeList } from '../response-schemas.ts';
import { noticePauseAfterMs, noticePollMs } from '../constants.ts';
import { canCallServer } from '../can-call-server.ts';

const listQuery = queryFor<typeof listNotices>({ method: 'GET', path: '/notice/getList' }, {});

/**
 * With `extensions` off the server cannot clear notices, so the query cache remembers the cleared
 * ones until sign-out.
 */
const dismissedQuery = {
  queryKey: ['dismissed notices'],
  queryFn: (): string[] => [],
  staleTime: 'static',
  gcTime: Infinity,
} as const;

const fingerprint = (notice: Notice) => JSON.stringify(notice);

export function useNotices() {
  const { t } = useLingui();
  const client = useQueryClient();
  const extensions = useConsole(({ config }) => config.extensions);
  const idle = useIdle(noticePauseAfterMs, { initialState: false });
  const result = useQuery({
    ...listQuery,
    enabled: !idle && canCallServer(),
    refetchInterval: noticePollMs,
  });
  const dismissed = useQuery(dismissedQuery).data ?? [];

  const listed = noticeList.parse(result.data);
  const notices = listed.items.filter((notice) => !dismissed.includes(fingerprint(notice)));

  const clearing = useMutation({
    async mutationFn() {
      const throughId = notices[0]?.id;
      if (extensions && throughId) {
        await call<typeof clearNotices>({ method: 'POST', path: '/notice/clear' }, { throughId });
        await result.refetch();
      } else {
        client.setQueryData(dismissedQuery.queryKey, listed.items.map(fingerprint));
      }
    },
    onSuccess: () => toast('success', t`Messages cleared successfully`),
    onError: ({ message }) => toast('danger', message),
  });

  return { notices, total: extensions ? listed.total : notices.length, result, clearing };
}
