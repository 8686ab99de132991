import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { type FirstStep, listFirstSteps } from '@evcs/contract/first-steps';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { type Step, StepsCard } from './steps-card.tsx';

/** Tells a new installation's administrator what to do, until it is all done. */
export function FirstSteps() {
  const { t } = useLingui();
  const { data = [] } = useQuery({
    ...queryFor(listFirstSteps, {}),
    enabled: useAccess().can('user:edit'),
    staleTime: 0,
  });
  const importFile = { to: 'import', label: t`Import a file` } as const;
  const steps: Record<FirstStep['key'], Omit<Step, 'done'>> = {
    operator: {
      title: t`Admit an operator`,
      hint: t`Add a charging company, or approve one that applied in the operator window.`,
      links: [
        { to: 'operatorNew', label: t`Add an operator` },
        { to: 'applicationList', label: t`Review applications` },
      ],
    },
    connection: {
      title: t`Connect it`,
      hint: t`Exchange keys and URLs, test, then switch its access on. Or import its spreadsheets.`,
      links: [{ to: 'linkList', label: t`Open the links` }, importFile],
    },
    stations: {
      title: t`Get the first stations`,
      hint: t`The platform pulls a live operator's stations. They can also be imported or typed in.`,
      links: [{ to: 'stationList', label: t`See the stations` }, importFile],
    },
    orders: {
      title: t`Get the first orders`,
      hint: t`Bills come from a live operator's pushes, or from a file. The statistics follow them.`,
      links: [{ to: 'messageList', label: t`See what has arrived` }, importFile],
    },
    officials: {
      title: t`Give officials accounts`,
      hint: t`Add a user of the government console, with the province or a city as its scope.`,
      links: [{ to: 'userList', label: t`Open the users` }],
    },
  };
  return <StepsCard steps={data.map(({ key, done }) => Object.assign(steps[key], { done }))} />;
}
