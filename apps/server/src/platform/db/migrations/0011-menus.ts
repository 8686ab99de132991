export const menus = /* sql */ `
-- Only what administrators changed or added. A null leaves the console's own value in force.
create table menus (
  audience text not null,
  path text not null,
  parent_path text,
  title text,
  title_en text,
  position integer,
  hidden boolean,
  disabled boolean not null default false,
  version integer not null default 0,
  primary key (audience, path)
);
`;
