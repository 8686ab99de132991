import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getOwnLink } from '@evcs/contract/links';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { type Step, StepsCard } from './steps-card.tsx';

/**
 * Shows an operator the steps from testing to going live, because its figures are empty until then.
 */
export function OwnFirstSteps() {
  const { t } = useLingui();
  const { data: link } = useQuery({
    ...queryFor(getOwnLink, {}),
    enabled: useAccess().can('link:read'),
    staleTime: 0,
  });
  if (link?.accessStatus !== operatorAccessStatus.code.testing) return null;
  if (link.linkMode !== linkMode.code.feed) return null;

  const toLink = { to: 'ownLink', label: t`Open your link` } as const;
  const steps: Step[] = [
    {
      title: t`Call the platform`,
      hint: t`Read the platform's URL and keys, get a token, and push a test message.`,
      links: [toLink, { to: 'messageList', label: t`See what has arrived` }],
      done: link.lastInboundAt !== null,
    },
    {
      title: t`Let the platform call you`,
      hint: t`Enter your own URL and keys. Once staff approve the URL, test the link.`,
      links: [toLink],
      done: link.lastOutboundAt !== null,
    },
    {
      title: t`Ask to go live`,
      hint: t`Work through the checklist first, and mend what data quality names.`,
      links: [toLink, { to: 'dataQuality', label: t`Data quality` }],
      done: link.liveRequestedAt !== null,
    },
    {
      title: t`Staff switch your access on`,
      hint: t`Until then, what you push changes no data. The answer comes to your notices.`,
      links: [],
      done: false,
    },
  ];
  return <StepsCard steps={steps} />;
}
