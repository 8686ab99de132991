import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { type LinkTarget, type Query, type RecordKind, usePage } from './page-context.ts';

interface PageLinkProps {
  to: LinkTarget;
  query?: Query;
  children: ReactNode;
}

/** A link to another screen, or plain text for an account that cannot open it. */
export function PageLink({ to, query, children }: PageLinkProps) {
  const href = usePage().linkTo(to, query);
  if (!href) return children;
  return (
    <Anchor href={href} inherit>
      {children}
    </Anchor>
  );
}

interface RecordLinkProps {
  kind: RecordKind;
  id: string;
  children: ReactNode;
}

export const RecordLink = ({ kind, id, children }: RecordLinkProps) => (
  <PageLink to={kind} query={{ id }}>
    {children}
  </PageLink>
);
