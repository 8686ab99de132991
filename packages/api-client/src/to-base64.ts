export const toBase64 = async (piece: Blob) =>
  btoa(
    Array.from(new Uint8Array(await piece.arrayBuffer()), (byte) =>
      String.fromCodePoint(byte),
    ).join(''),
  );
