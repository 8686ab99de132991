export const renamedKeys = /* sql */ `
-- Imports stored these details under other names than the feed did. Where both are there, the feed's value stays.
update stations set details = jsonb_strip_nulls(jsonb_build_object(
  'serviceTel', details -> 'phone',
  'openingHours', details -> 'hours',
  'electricityFee', details -> 'tariff',
  'ownerId', details -> 'owner',
  'parkingSpaces', details -> 'bays'
)) || (details - array['phone', 'hours', 'tariff', 'owner', 'bays'])
where details ?| array['phone', 'hours', 'tariff', 'owner', 'bays'];

-- A screen's second address under /government/ had a menu entry of its own, and now shares the screen's.
-- The screen is disabled if either entry was. Otherwise its own settings come first.
insert into menus (audience, path, title, title_en, hidden, disabled, version)
select audience, substr(path, length('/government/')), title, title_en, hidden, disabled, version
from menus where audience = 'government' and path like '/government/%'
on conflict (audience, path) do update set
  title = coalesce(menus.title, excluded.title),
  title_en = coalesce(menus.title_en, excluded.title_en),
  hidden = coalesce(menus.hidden, excluded.hidden),
  disabled = menus.disabled or excluded.disabled,
  version = menus.version + 1;
update menus set parent_path = substr(parent_path, length('/government/'))
where audience = 'government' and parent_path like '/government/%';

-- The entry /government itself only grouped the second addresses, so no screen inherits its settings.
delete from menus where audience = 'government' and (path = '/government' or path like '/government/%');
`;
