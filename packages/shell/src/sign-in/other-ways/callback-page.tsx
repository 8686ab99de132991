import { useEffect, useRef } from 'react';
import { paths } from '../../constants.ts';
import { PageLoading } from '../../loading/page-loading.tsx';
import { replaceWith } from '../../routing/navigate.ts';
import { messageOf, useSession } from '../../session/session-store.ts';
import { handleProviderCallback } from './social-sign-in.ts';
import { OrUnfinished } from '../or-unfinished.tsx';

async function finish() {
  await handleProviderCallback().catch((error: unknown) =>
    useSession.setState({ failure: messageOf(error) }),
  );
  if (useSession.getState().failure) replaceWith(paths.signIn);
}

export function CallbackPage() {
  // The provider's code works once, and in development an effect runs twice.
  const finishing = useRef<Promise<void>>(undefined);
  useEffect(() => {
    finishing.current ??= finish();
  }, []);
  return (
    <OrUnfinished>
      <PageLoading />
    </OrUnfinished>
  );
}
