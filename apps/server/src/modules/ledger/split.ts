import { proRata } from '@evcs/domain/money';
import { sum } from 'es-toolkit/math';

interface Split {
  platformFen: number;
  subsidyFen: number;
}

/** The subsidy wallet pays first. Nothing is drawn unless the two cover it all. */
export function splitPayment(dueFen: number, wallets: Split): Split | undefined {
  const subsidyFen = Math.min(dueFen, wallets.subsidyFen);
  const platformFen = dueFen - subsidyFen;
  return platformFen <= wallets.platformFen ? { platformFen, subsidyFen } : undefined;
}

/** Shares are of what is still paid, so the last refund of several returns exactly the rest. */
export function splitRefund(refundFen: number, paid: Split): Split {
  const subsidyFen = proRata(paid.subsidyFen, refundFen, paid.platformFen + paid.subsidyFen);
  return { platformFen: refundFen - subsidyFen, subsidyFen };
}

/** What a refund withdraws from each of the order's subsidies. */
export function splitWithdrawal(refundFen: number, paid: Split, held: readonly number[]): number[] {
  let heldFen = sum(held);
  const stillPaid = paid.platformFen - splitRefund(refundFen, paid).platformFen;
  // Rounding must not leave them above the part that subsidy did not pay.
  let dueFen = Math.max(
    proRata(heldFen, refundFen, paid.platformFen + paid.subsidyFen),
    heldFen - stillPaid,
  );
  return held.map((fen) => {
    const share = proRata(fen, dueFen, heldFen);
    dueFen -= share;
    heldFen -= fen;
    return share;
  });
}
