import { useAccess } from '@evcs/access';
import type { Permission } from '@evcs/domain/permissions';
import { Tabs } from '@mantine/core';
import { type ReactNode, Suspense } from 'react';
import { Card } from '../card/card.tsx';
import { LoadingState } from '../states/states.tsx';

interface Section {
  key: string;
  label: string;
  permission?: Permission;
  /**
   * This is usually a `RelatedList` or another feature's panel. Only the open section fetches its
   * data.
   */
  content: ReactNode;
}

/** Related lists as the tabs of one card. */
export function Sections({ sections }: { sections: Section[] }) {
  const { can } = useAccess();
  const allowed = sections.filter(({ permission }) => !permission || can(permission));
  if (!allowed[0]) return null;
  return (
    <Card flush>
      <Tabs defaultValue={allowed[0].key}>
        <Tabs.List>
          {allowed.map(({ key, label }) => (
            <Tabs.Tab key={key} value={key} h={44}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {allowed.map(({ key, content }) => (
          <Tabs.Panel key={key} value={key}>
            <Suspense fallback={<LoadingState />}>{content}</Suspense>
          </Tabs.Panel>
        ))}
      </Tabs>
    </Card>
  );
}
