export const feedFaults = /* sql */ `
-- 'reported_at' is now always by our clock. 'stamped_at' is the newest UpdateTime, by the operator's.
alter table connector_states
  add column stamped_at timestamptz,
  add column is_stamped boolean not null default false;
update connector_states set reported_at = seen_at where reported_at > seen_at;

alter table pulls add column asks_full_times boolean not null default false;
alter table pulls add column lacking text;

-- The interface is empty for the kinds of finding that are counted across interfaces.
alter table finding_counters
  add column interface text not null default '',
  drop constraint finding_counters_pkey,
  add primary key (operator_id, day, kind, field, interface);

-- Until this time one server is posting the alarm, and the others leave it alone.
alter table alarms add column webhook_claimed_until timestamptz;
create index on alarms (id) where webhook <> 'sent';
`;
