import { Flex } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { StatusPage } from '../errors/status-page.tsx';
import { PageLoading } from '../loading/page-loading.tsx';
import { useSession } from '../session/session-store.ts';
import { useTabs } from '../tabs/tabs-store.ts';

const Shell = lazy(async () => ({ default: (await import('../layouts/shell.tsx')).Shell }));

/** The shell, or for a visitor who is not signed in, the bare 403 or 404 page. */
export function ConsoleScreen() {
  const session = useSession((state) => state.session);
  const status = useTabs((state) => state.status);
  return (
    <Flex direction="column" h="100dvh" bg="var(--evcs-page-bg)">
      <Suspense fallback={<PageLoading />}>
        {session && <Shell session={session} />}
        {!session && (status ? <StatusPage status={status} /> : <PageLoading />)}
      </Suspense>
    </Flex>
  );
}
