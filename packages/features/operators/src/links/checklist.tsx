import { queryFor } from '@evcs/api-client';
import { type ChecklistStep, getLink, type Link } from '@evcs/contract/links';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { formatDateTime } from '@evcs/domain/time';
import { Card } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import classes from './links.module.css';

const pollMs = 4000;

function Step({ step }: { step: ChecklistStep }) {
  const { t } = useLingui();
  const labels = {
    token: t`Get a token`,
    status: t`Push a status`,
    progress: t`Push a charge's progress`,
    bill: t`Push a bill`,
    ourToken: t`Issue a token`,
    stations: t`Answer with stations`,
    statuses: t`Answer with statuses`,
  };
  const { succeededAt } = step;
  const Icon = succeededAt ? IconCircleCheckFilled : IconCircleDashed;
  return (
    <li data-done={succeededAt !== null}>
      <Icon size={20} role="img" aria-label={succeededAt ? t`Succeeded` : t`Not yet`} />
      <div>
        {labels[step.key]} <code>{step.interface}</code>
      </div>
      {succeededAt && <time dateTime={succeededAt}>{formatDateTime(new Date(succeededAt))}</time>}
    </li>
  );
}

export function Checklist({ link }: { link: Link }) {
  const { t } = useLingui();
  const isTesting = link.accessStatus === operatorAccessStatus.code.testing;
  const query = queryFor(getLink, { id: link.id });
  // The poll has its own query key, so that a failure does not unmount the page and its dialogs.
  const { data } = useQuery({
    ...query,
    queryKey: [...query.queryKey, 'checklist'],
    enabled: isTesting,
    refetchInterval: pollMs,
  });
  const { checklist } = (isTesting && data) || link;
  const done = checklist.filter(({ succeededAt }) => succeededAt).length;
  const all = checklist.length;
  const directions = [
    ['inbound', t`The operator calls the platform`],
    ['outbound', t`The platform calls the operator`],
  ];

  return (
    <Card title={t`First-contact checklist`} note={t`${done} of ${all} have succeeded`}>
      <div className={classes.checklist}>
        {directions.map(([direction, heading]) => (
          <div key={direction}>
            <h3>{heading}</h3>
            <ul>
              {checklist
                .filter((step) => step.direction === direction)
                .map((step) => (
                  <Step key={step.key} step={step} />
                ))}
            </ul>
          </div>
        ))}
      </div>
    </Card>
  );
}
