export function WalletList() {
  return null;
}
