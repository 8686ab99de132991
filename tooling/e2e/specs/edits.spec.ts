import { createRule, listRules, updateRule } from '@evcs/contract/subsidies';
import { subsidyBasis, subsidyResult } from '@evcs/domain/enums';
import { apiAs, expect, signInByApi, test } from '../harness/index.ts';

const terms = {
  name: '谷时补贴',
  basis: subsidyBasis.code.orderAmount,
  result: subsidyResult.code.fixed,
  value: '2',
  from: '2026-01-01',
  to: '2036-12-31',
  budget: '100',
};

test('a form undoes no edit, creates nothing twice, and loses nothing to Escape', async ({
  page,
  installation,
}) => {
  const { operations } = await installation.serve();
  const colleague = await apiAs(operations, 'admin');
  const { id } = await colleague(createRule, terms);
  const rules = async () => (await colleague(listRules, { sort: 'id' })).items;
  await signInByApi(page, operations, 'admin');
  await page.goto(`${operations.url}/#/operation/user/manager/subsidy?view=rules`);
  const form = page.getByRole('dialog').first();
  const save = () => form.getByRole('button', { name: '保存' }).click();

  await test.step("a stale edit shows a colleague's change, and keeps both", async () => {
    await page.getByRole('row', { name: terms.name }).getByRole('button', { name: '操作' }).click();
    await page.getByRole('menuitem', { name: '编辑' }).click();
    await colleague(updateRule, { ...terms, id, budget: '20' });
    await form.getByLabel('规则名称').fill('夜间补贴');
    await save();
    await expect(form).toContainText('预算¥100.00 → ¥20.00');
    await expect(form.getByLabel('规则名称')).toHaveValue('夜间补贴');
    await save();
    await expect(form).toBeHidden();
    expect(await rules()).toMatchObject([{ name: '夜间补贴', budget: '20.00' }]);
  });

  await test.step('Escape closes an untouched form, and asks about a half-filled one', async () => {
    const add = page.getByRole('button', { name: '新增规则' });
    await add.click();
    await form.getByLabel('规则名称').press('Escape');
    await expect(form).toBeHidden();
    await add.click();
    await form.getByLabel('规则名称').fill('周末补贴');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: '继续填写' }).click();
    await expect(form.getByLabel('规则名称')).toHaveValue('周末补贴');
  });

  await test.step('a save whose answer is lost makes one rule', async () => {
    await form.getByLabel('补贴标准').fill('3');
    await form.getByLabel('结束日期').fill(terms.to);
    await form.getByLabel('预算').fill('50');
    await page.route(
      '**/api/subsidy-rules',
      async (route) => {
        await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
    await save();
    await expect(form.getByRole('alert')).toBeVisible();
    await save();
    await expect(form).toBeHidden();
    expect(await rules()).toMatchObject([{ name: '夜间补贴' }, { name: '周末补贴' }]);
  });
});
