import { ApiError } from '@evcs/api-client';
import { endpoint } from '@evcs/contract/endpoint';
import { byId, code, day } from '@evcs/contract/fields';
import { stationType } from '@evcs/domain/enums';
import { notifications } from '@mantine/notifications';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import * as z from 'zod';
import { answer, serve } from '../testing/serve.ts';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { field } from './fields.tsx';
import { FormDialog } from './form-dialog.tsx';

const example = {
  method: 'POST',
  summary: 'An example',
  access: 'signed-in',
  output: z.null(),
} as const;
const save = endpoint({
  ...example,
  path: '/examples/{id}',
  input: byId.extend({
    name: z.string().min(1),
    type: code,
    fee: z.string().optional(),
    openedOn: day.nullable(),
    isPublic: z.boolean(),
  }),
});
const freeze = endpoint({
  ...example,
  path: '/examples/{id}/freeze',
  input: byId.extend({ reason: z.string().min(1) }),
});

const grant = endpoint({
  ...example,
  path: '/examples',
  input: z.object({ roles: z.array(z.string()).min(1), enabled: z.boolean(), level: z.number() }),
});

const received = fn();
const onClose = fn();

export default {
  title: 'ui/Form dialog',
  render: () => (
    <FormDialog
      endpoint={save}
      title="编辑充电站"
      values={{ id: '7', type: 1 }}
      fields={[
        field.text('name', '名称'),
        field.enumeration('type', '站点类型', stationType),
        field.money('fee', '服务费'),
        field.day('openedOn', '投运日期'),
        field.checkbox('isPublic', '对外开放'),
      ]}
      success="已保存"
      onClose={onClose}
    />
  ),
  beforeEach: [
    () => {
      notifications.clean();
      received.mockClear();
      onClose.mockClear();
    },
    serve(
      answer(save, async (input) => {
        received(input);
        if (input.name === '重名')
          throw new ApiError(409, '无法保存', { fields: { name: '名称已被使用' } });
        await new Promise((resolve) => setTimeout(resolve, 200));
        return null;
      }),
      answer(grant, (input) => {
        received(input);
        return Promise.reject(new ApiError(409, '角色已停用'));
      }),
      answer(freeze, () => Promise.reject(new ApiError(409, '该站仍有进行中的订单'))),
    ),
  ],
} satisfies Meta;

export const ChecksBeforeSending: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: '保存' }));
    await expect(canvas.getByLabelText(/名称/)).toHaveAccessibleDescription('不能为空');
    await expect(received).not.toHaveBeenCalled();
  },
};

export const RefusalKeepsWhatWasTyped: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText(/名称/), '重名');
    await userEvent.click(canvas.getByRole('button', { name: '保存' }));
    await canvas.findByText('名称已被使用');
    await expect(canvas.getByLabelText(/名称/)).toHaveValue('重名');
    await expect(onClose).not.toHaveBeenCalled();
  },
};

export const SendsOnce: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText(/名称/), '西湖站');
    await userEvent.type(canvas.getByLabelText('服务费'), '0.50');
    const form = canvas.getByLabelText('服务费').closest('form')!;
    form.requestSubmit();
    form.requestSubmit();
    await screen.findByText('已保存');
    await expect(received.mock.calls).toEqual([
      [{ id: '7', name: '西湖站', type: 1, fee: '0.50', openedOn: null, isPublic: false }],
    ]);
    await expect(onClose).toHaveBeenCalledOnce();
    await waitFor(() =>
      expect(screen.getByText('已保存').closest('[role=status]')).toHaveStyle({ opacity: '1' }),
    );
  },
};

export const ListsAndSwitches: StoryObj = {
  render: () => (
    <FormDialog
      endpoint={grant}
      title="分配角色"
      fields={[
        field.multiSelect('roles', '角色', [{ value: 'finance', label: '财务' }]),
        field.switch('enabled', '启用'),
        field.custom('level', '级别', 1, ({ value, onChange }) => (
          <button type="button" onClick={() => onChange(value + 1)}>
            升级
          </button>
        )),
      ]}
      success="已保存"
      onClose={onClose}
    />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('combobox'));
    await userEvent.click(await screen.findByRole('option', { name: '财务' }));
    await userEvent.click(canvas.getByRole('switch'));
    await userEvent.click(canvas.getByRole('button', { name: '升级' }));
    await userEvent.click(canvas.getByRole('button', { name: '保存' }));
    await canvas.findByText('角色已停用');
    await expect(received).toHaveBeenCalledWith({ roles: ['finance'], enabled: true, level: 2 });
    await waitFor(() => expect(document.getAnimations()).toHaveLength(0));
  },
};

export const Confirming: StoryObj = {
  render: () => (
    <ConfirmDialog
      endpoint={freeze}
      values={{ id: '7' }}
      title="冻结充电站"
      subject="示例充电站 7"
      consequence="冻结后该站不再接受新的充电请求，可随时解冻。"
      reason="reason"
      submitLabel="冻结"
      success="已冻结"
      onClose={onClose}
    />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText(/原因/), '消防整改');
    await userEvent.click(canvas.getByRole('button', { name: '冻结' }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('该站仍有进行中的订单');
    await expect(canvas.getByLabelText(/原因/)).toHaveValue('消防整改');
  },
};
