import { Card, type LinkTarget, PageLink, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { IconCheck } from '@tabler/icons-react';
import classes from './steps-card.module.css';

export interface Step {
  title: string;
  hint: string;
  links: { to: LinkTarget; label: string }[];
  done: boolean;
}

/** Shows nothing once every step is done. */
export function StepsCard({ steps }: { steps: Step[] }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const next = steps.find((step) => !step.done);
  if (!next) return null;
  const done = steps.filter((step) => step.done).length;
  const all = steps.length;
  return (
    <Card title={t`First steps`} note={t`${done} of ${all} done`}>
      <ol className={classes.steps}>
        {steps.map((step, index) => (
          <li key={step.title} data-done={step.done} aria-current={step === next && 'step'}>
            <h3>
              <span>
                {step.done ? (
                  <IconCheck size={16} role="img" aria-label={t`Step done`} />
                ) : (
                  index + 1
                )}
              </span>
              {step.title}
            </h3>
            <p>{step.hint}</p>
            <div>
              {step.links
                .filter(({ to }) => linkTo(to))
                .map(({ to, label }) => (
                  <PageLink key={to} to={to}>
                    {label}
                  </PageLink>
                ))}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
