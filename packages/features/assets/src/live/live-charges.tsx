import { Can } from '@evcs/access';
import type { Endpoint, InputOf } from '@evcs/contract/endpoint';
import { watchConnectors, watchOrders } from '@evcs/contract/live';
import { Live } from '@evcs/ui';

interface LiveChargesProps {
  input: InputOf<typeof watchConnectors>;
  /** The calls to make again after a change of status. */
  states: readonly Endpoint[];
  /** The calls that also show how far a charge has come. */
  charges: readonly Endpoint[];
}

/** Follows statuses and charges, under one badge. */
export const LiveCharges = ({ input, states, charges }: LiveChargesProps) => (
  <>
    <Live endpoint={watchConnectors} input={input} reloads={[...states, ...charges]} />
    <Can permission="order:read">
      <span hidden>
        <Live endpoint={watchOrders} input={input} reloads={charges} />
      </span>
    </Can>
  </>
);
