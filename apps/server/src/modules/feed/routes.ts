import { replayMessage } from '@evcs/contract/messages';
import { route } from '../../transports/http/route.ts';
import { replayRefusedMessage } from './replay.ts';

export const feedRoutes = [
  // This is not a `command`, because the replayed message commits in a transaction of its own.
  route(replayMessage, (call) => {
    const { actor, input } = call;
    return replayRefusedMessage(call, input.id, {
      actor,
      action: replayMessage.action,
      subject: input.id,
    });
  }),
];
