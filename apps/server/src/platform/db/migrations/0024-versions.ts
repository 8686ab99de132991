const hasChanged = (value: string): string =>
  `${value.replaceAll('row.', 'old.')} is distinct from ${value.replaceAll('row.', 'new.')}`;

/** Counts a change to any of these expressions, in which `row` stands for the row. */
const versioned = (table: string, edited: string[]) => /* sql */ `
alter table ${table} add column version integer not null default 1;
create trigger next_version before update on ${table} for each row
when (${edited.map(hasChanged).join(' or ')}) execute function next_version();`;

const columns = (names: string): string[] => names.split(' ').map((name) => `row.${name}`);
const asset = [
  ...columns('name type details'),
  'coalesce(row.given_in_service_on, row.first_active_on)',
];
const station = columns(
  'city_code county_code address lng lat site_kind reported_status declared_piles stars',
);

export const versions = /* sql */ `
-- A version rises when something changes that the record's form would send back. A trigger counts it,
-- because files and feeds write some of these columns too.
create function next_version() returns trigger language plpgsql as $$
begin
  new.version = old.version + 1;
  return new;
end $$;
${versioned('members', columns('name phone level key_customer'))}
${versioned('subsidy_rules', columns('name terms budget_fen'))}
${versioned('tasks', columns('name schedule'))}
${versioned('stations', [...asset, ...station])}
${versioned('piles', [...asset, 'row.rated_w'])}
${versioned('connectors', [...asset, 'row.rated_w'])}
`;
