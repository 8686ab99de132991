/** Counts a change to any of these expressions, in which `row` stands for the row. */
const versioned = (table: string, edited: string) => /* sql */ `
alter table ${table} add column version integer not null default 1;
create trigger next_version before update on ${table} for each row
when ((${edited.replaceAll('row.', 'old.')}) is distinct from (${edited.replaceAll('row.', 'new.')}))
execute function next_version();`;

const asset = `row.name, row.type, row.details, coalesce(row.given_in_service_on, row.first_active_on)`;

export const versions = /* sql */ `
-- A version rises when something changes that the record's form would send back. A trigger counts it,
-- because files and feeds write some of these columns too.
create function next_version() returns trigger language plpgsql as $$
begin
  new.version = old.version + 1;
  return new;
end $$;
${versioned('members', 'row.name, row.phone, row.level, row.key_customer')}
${versioned('subsidy_rules', 'row.name, row.terms, row.budget_fen')}
${versioned('tasks', 'row.name, row.schedule')}
${versioned('piles', `${asset}, row.rated_w`)}
${versioned('connectors', `${asset}, row.rated_w`)}
${versioned(
  'stations',
  `${asset}, row.city_code, row.county_code, row.address, row.lng, row.lat, row.site_kind,
  row.reported_status, row.declared_piles, row.stars`,
)}
`;
