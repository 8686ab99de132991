import { AccessProvider } from '@evcs/access';
import { createQueryClient } from '@evcs/api-client';
import { permissionProfiles } from '@evcs/domain/permissions';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type PageContextValue, PageProvider, type Query } from '../page/page-context.ts';

interface StoryFrameProps {
  /** What the tab's query starts as. */
  query?: Query;
  /** Every permission by default. */
  permissions?: string[];
  /** False for a story that fills the window, as the shell's do. */
  padded?: boolean;
  children: ReactNode;
}

/** What the shell gives a page. A play test reads the tab from `data-query` and `data-title`. */
export function StoryFrame({
  query: initial = {},
  permissions = Object.keys(permissionProfiles),
  padded = true,
  children,
}: StoryFrameProps) {
  const [client] = useState(createQueryClient);
  const [query, setQuery] = useState(initial);
  const [title, setTitle] = useState<string>();
  const page: PageContextValue = {
    query,
    setQuery,
    setTitle,
    changeTabMeta: (_match, meta) => setTitle(meta.title),
    close: () => setTitle(undefined),
    linkTo: (target, values) => `#/${target}?${new URLSearchParams(values).toString()}`,
  };
  const style = {
    display: 'flex',
    flexDirection: 'column',
    height: '100vh',
    padding: 16,
    overflow: 'auto',
  } as const;
  return (
    <QueryClientProvider client={client}>
      <AccessProvider grants={{ admin: false, roles: [], permissions }}>
        <PageProvider value={page}>
          <div
            style={padded ? style : undefined}
            data-testid="tab"
            data-query={new URLSearchParams(query).toString()}
            data-title={title}
          >
            {children}
          </div>
        </PageProvider>
      </AccessProvider>
    </QueryClientProvider>
  );
}
