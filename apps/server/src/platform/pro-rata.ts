/** `fen × part ÷ whole`, rounded half up, without a float. None may be negative. */
export const proRata = (fen: number, part: number, whole: number): number =>
  whole === 0
    ? 0
    : Number((2n * BigInt(fen) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
