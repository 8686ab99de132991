import { useAccess } from '@evcs/access';
import { CardStack } from '@evcs/ui';
import { LastPulls } from './last-pulls.tsx';
import { LinkTest, type LinkTestProps } from './link-test.tsx';

/** Our calls to one operator: a test of the link, and the pulls. */
export function LinkTools({ operatorId, calls }: LinkTestProps) {
  const mayCall = useAccess().can('link:test');
  return (
    <CardStack>
      {mayCall && <LinkTest key={operatorId} operatorId={operatorId} calls={calls} />}
      <LastPulls operatorId={operatorId} mayPull={mayCall} />
    </CardStack>
  );
}
