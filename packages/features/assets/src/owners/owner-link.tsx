import type { Station } from '@evcs/contract/assets';
import { PageLink } from '@evcs/ui';

export const OwnerLink = ({
  station: { operatorId, ownerCode, ownerName },
}: {
  station: Station;
}) => (
  <PageLink to="ownerList" query={{ operatorId, owner: ownerCode }}>
    {ownerName ?? ownerCode}
  </PageLink>
);
