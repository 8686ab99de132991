import { createMember, getMember } from '@evcs/contract/members';
import { createRecharge } from '@evcs/contract/recharges';
import { approveSubsidies, createRule, listRules, listSubsidies } from '@evcs/contract/subsidies';
import { listWallets, refundOrder } from '@evcs/contract/wallets';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { operatorId, otherOperatorId } from '../../testing/examples.ts';
import { aRule, chargeMember, newKey } from '../../testing/money.ts';
import { onPostgres, startPlatform } from '../../testing/test-platform.ts';

const times = <Result>(count: number, run: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));

test.runIf(onPostgres)(
  'races pass no budget or cap, overdraw no wallet and never deadlock',
  async () => {
    await using platform = await startPlatform();
    const operators = [operatorId, otherOperatorId, 'MA0000003'];
    for (const id of operators) await platform.addOperator(id);
    const finance = await platform.signedIn('finance');
    const members = await times(4, async (n) => {
      const { id } = await finance.call(createMember, {
        name: `会员${n}`,
        phone: `1380000000${n}`,
      });
      return id;
    });
    const memberOf = (n: number) => members[n % 4]!;
    const recharge = (id: string, amount: string, reference: string, key = newKey()) =>
      finance.attempt(createRecharge, { id, amount, payMethod: 1, reference }, key);
    const charge = (n: number, prefix: string) =>
      chargeMember(platform, memberOf(n), prefix + n, { operatorId: operators[n % 3] });
    await finance.call(createRule, aRule({ name: 'budget', budget: '23' }));
    await finance.call(createRule, aRule({ name: 'cap', capType: 4, cap: '7' }));

    // A call sent six times at once, and a reference sent under six keys, each count once.
    const key = newKey();
    const twins = await times(6, () => recharge(memberOf(0), '100', 'R0', key));
    expect(twins).toEqual(Array(6).fill({ ...twins[0], code: 200 }));
    for (const n of [1, 2, 3]) {
      const rivals = await times(6, () => recharge(memberOf(n), '100', `R${n}`));
      expect(rivals.filter(({ code }) => code === 200)).toHaveLength(1);
    }

    // ¥100 covers three of each member's six bills of ¥26.
    const orders = await times(24, (n) => charge(n, 'A'));
    for (const id of members) {
      expect(await finance.call(getMember, { id })).toMatchObject({
        balance: '22.00',
        unpaidOrders: 3,
      });
    }

    // Money that settles several operators' orders races those operators' next bills.
    await Promise.all([
      times(12, (n) => recharge(memberOf(n), '60', `S${n}`)),
      times(12, (n) => charge(n, 'B')),
    ]);
    expect((await finance.call(listWallets, {})).totals).toMatchObject({
      balance: `${4 * (100 + 180 - 9 * 26)}.00`,
      unpaidAmount: '0.00',
    });

    const ids = (await finance.call(listSubsidies, { pageSize: 200 })).items.map(({ id }) => id);
    const approvals = await times(24, (n) =>
      finance.attempt(
        approveSubsidies,
        { ids: ids.filter((_, i) => (i + n) % 12 === 0) },
        newKey(),
      ),
    );
    const { items } = await finance.call(listRules, { sort: 'name' });
    expect(items.map(({ used }) => used)).toEqual(['23.00', '28.00']);

    // Two refunds of ¥20 fit no order of ¥26. They free budget while approvals take it.
    const [refunds, more] = await Promise.all([
      times(24, (n) =>
        finance.attempt(
          refundOrder,
          { id: orders[n % 12], amount: '20', reason: '故障' },
          newKey(),
        ),
      ),
      times(6, () => finance.attempt(approveSubsidies, { ids }, newKey())),
      times(8, (n) => charge(n, 'C')),
    ]);
    expect(refunds.filter(({ code }) => code === 200)).toHaveLength(12);
    const statuses = new Set([...approvals, ...refunds, ...more].map(({ code }) => code));
    expect(statuses).toEqual(new Set([200, 409]));
    const { rows } = await sql`
    select deadlocks from pg_stat_database where datname = current_database()`.execute(platform.db);
    expect(rows).toEqual([{ deadlocks: 0 }]);
  },
  120_000,
);
