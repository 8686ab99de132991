export const fileOrders = `
-- The derived number that an order had until a file gave its real one.
alter table order_keys add former_no text collate "C";
create index on order_keys (former_no) where former_no is not null;

insert into pending_upgrades select 'traceFileOrders'
where exists (select from orders where source = 'file' and station_id is not null and named_station is not null);
`;
