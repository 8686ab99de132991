export function OwnLink() {
  return null;
}
