export const taskRunJobs = /* sql */ `
-- The attempt of a pg-boss job that a run is. Once that is no longer active, an unfinished run was interrupted.
alter table task_run_log add column job_id uuid, add column job_retry_count integer;
`;
