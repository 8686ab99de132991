import { getLink } from '@evcs/contract/links';
import { AccessButtons } from '../directory/access-buttons.tsx';
import { LinkPage } from './link-page.tsx';

export const LinkDetail = () => (
  <LinkPage endpoint={getLink} action={(link) => <AccessButtons operator={link} />} />
);
