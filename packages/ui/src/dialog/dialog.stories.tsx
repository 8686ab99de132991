import { Button, TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Activity, useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Dialog } from './dialog.tsx';

function Tab() {
  const [isOpen, setOpen] = useState(true);
  const [isShown, setShown] = useState(true);
  return (
    <>
      <Button variant="default" mb={16} onClick={() => setShown(!isShown)}>
        切换页签
      </Button>
      <Activity mode={isShown ? 'visible' : 'hidden'}>
        <main style={{ flex: 1 }}>
          <Button onClick={() => setOpen(true)}>打开</Button>
          {isOpen && (
            <Dialog title="备注" onClose={() => setOpen(false)}>
              <TextInput label="内容" data-autofocus />
            </Dialog>
          )}
        </main>
      </Activity>
    </>
  );
}

export default { title: 'ui/Dialog', component: Tab } satisfies Meta;

export const StaysInsideTheWindow: StoryObj = {
  async play({ canvas, userEvent }) {
    const target = canvas.getByRole('heading');
    const { x, y } = target.getBoundingClientRect();
    await userEvent.pointer([
      { keys: '[MouseLeft>]', target, coords: { clientX: x, clientY: y } },
      { target, coords: { clientX: -5000, clientY: 5000 } },
      { keys: '[/MouseLeft]' },
    ]);
    const { left, bottom } = canvas.getByRole('dialog').getBoundingClientRect();
    await expect(left).toBeCloseTo(0, 0);
    await expect(bottom).toBeCloseTo(window.innerHeight, 0);
  },
};

export const HidesWithItsTab: StoryObj = {
  async play({ canvas, userEvent }) {
    const switcher = canvas.getByRole('button', { name: '切换页签' });
    const { x, y } = switcher.getBoundingClientRect();
    await expect(switcher).toContainElement(document.elementFromPoint(x + 8, y + 8) as HTMLElement);
    await userEvent.type(canvas.getByLabelText('内容'), '已核实');
    await userEvent.click(switcher);
    await expect(canvas.queryByRole('dialog')).toBeNull();
    await userEvent.keyboard('{Escape}');
    await userEvent.click(switcher);
    await expect(canvas.getByLabelText('内容')).toHaveValue('已核实');
    await waitFor(() => expect(canvas.getByLabelText('内容')).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await expect(canvas.queryByRole('dialog')).toBeNull();
  },
};
