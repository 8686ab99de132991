/**
 * Abolished counties that one county replaced, by their old codes. One that was split, such as
 * 江干区 (330104), has no entry, because its code does not tell where a station is.
 */
export const successors: ReadonlyMap<string, string> = new Map([
  ['330103', '330105'], // 下城区 joined 拱墅区.
  ['330181', '330109'], // 萧山市 became 萧山区.
  ['330183', '330111'], // 富阳市 became 富阳区.
  ['330185', '330112'], // 临安市 became 临安区.
  ['330204', '330212'], // 江东区 joined 鄞州区.
  ['330283', '330213'], // 奉化市 became 奉化区.
  ['330322', '330305'], // 洞头县 became 洞头区.
  ['330621', '330603'], // 绍兴县 became 柯桥区.
  ['330682', '330604'], // 上虞市 became 上虞区.
  ['331021', '331083'], // 玉环县 became 玉环市.
]);
