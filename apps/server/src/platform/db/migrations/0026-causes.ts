export const causes = /* sql */ `
alter table sessions add column revoked_for text;

-- The column "error" holds the English, and the only wording of a fault that has no translation.
-- A run is one attempt of a pg-boss job. Once that is no longer active, an unfinished run was interrupted.
alter table task_run_log
  add column job_id uuid,
  add column job_retry_count integer,
  add column error_zh text,
  add column is_partial boolean not null default false;

-- The jobs that a run queued, one for each operator. The run's outcome follows from theirs.
create table task_part_log (
  run_id bigint not null references task_run_log on delete cascade,
  job_key text not null,
  operator_id text not null,
  -- These three are null until a job takes the part up.
  job_id uuid,
  job_retry_count integer,
  expires_at timestamptz,
  duration_ms integer,
  error text,
  error_zh text,
  is_partial boolean not null default false,
  primary key (run_id, job_key)
);
create index on task_part_log (job_key, job_id);
`;
