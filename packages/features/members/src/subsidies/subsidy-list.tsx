import { usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Tabs } from '@mantine/core';
import { ApplicationList } from './application-list.tsx';
import { RuleList } from './rule-list.tsx';
import classes from './subsidies.module.css';

export function SubsidyList() {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const view = query.view === 'rules' ? 'rules' : 'applications';
  return (
    <Tabs
      className={classes.views}
      value={view}
      onChange={(next) => setQuery(next === 'rules' ? { view: next } : {})}
    >
      <Tabs.List className={classes.tabs}>
        <Tabs.Tab value="applications">{t`Subsidy applications`}</Tabs.Tab>
        <Tabs.Tab value="rules">{t`Subsidy rules`}</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value={view} className={classes.views}>
        {view === 'rules' ? <RuleList /> : <ApplicationList />}
      </Tabs.Panel>
    </Tabs>
  );
}
