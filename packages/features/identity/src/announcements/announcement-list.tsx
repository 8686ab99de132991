export function AnnouncementList() {
  return null;
}
