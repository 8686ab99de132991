import { useAccess } from '@evcs/access';
import { CardStack } from '@evcs/ui';
import { LastPulls } from './last-pulls.tsx';
import { LinkTest } from './link-test.tsx';

/** Our calls to one operator: a test of the link, and the pulls. */
export function LinkTools({ operatorId }: { operatorId: string }) {
  const mayCall = useAccess().can('link:test');
  return (
    <CardStack>
      {mayCall && <LinkTest key={operatorId} operatorId={operatorId} />}
      <LastPulls operatorId={operatorId} mayPull={mayCall} />
    </CardStack>
  );
}
