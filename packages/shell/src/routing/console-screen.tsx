import { StatusPage } from '../errors/status-page.tsx';
import { Shell } from '../layouts/shell.tsx';
import { PageLoading } from '../loading/page-loading.tsx';
import { SessionFollower } from '../session/session-follower.tsx';
import { useSession } from '../session/session-store.ts';
import { useTabs } from '../tabs/tabs-store.ts';

/** The shell, or for a visitor who is not signed in, the bare 403 or 404 page. */
export function ConsoleScreen() {
  const session = useSession((state) => state.session);
  const status = useTabs((state) => state.status);
  if (!session) return status ? <StatusPage status={status} /> : <PageLoading />;
  return (
    <>
      <SessionFollower />
      <Shell session={session} />
    </>
  );
}
