import { watchOrders } from '@evcs/contract/live';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { Live } from './live.tsx';

export default {
  title: 'ui/Live',
  globals: { language: 'en' },
  render: () => <Live endpoint={watchOrders} input={{}} reloads={[]} />,
} satisfies Meta;

const showing = (text: string, respond: () => Response): StoryObj => ({
  beforeEach() {
    const fetch = spyOn(window, 'fetch').mockImplementation(async () => respond());
    return () => fetch.mockRestore();
  },
  async play({ canvas }) {
    await expect(await canvas.findByText(text)).toBeVisible();
  },
});

const ready = new TextEncoder().encode('event: ready\ndata: orders\n\n');

export const Connected = showing(
  'Live',
  () => new Response(new ReadableStream({ start: (stream) => stream.enqueue(ready) })),
);
export const CutOff = showing('Cut off, reconnecting', () => new Response(null, { status: 502 }));
