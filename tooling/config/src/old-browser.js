// Loads the polyfills where a built-in is missing, and warns below the floor of `browser-floor.ts`.
// It runs in the oldest browsers, so it is ES5 and imports nothing.
/* oxlint-disable no-var, typescript/unbound-method */
(function () {
  // What no polyfill can supply. Chromium 90 is the first with this value, and Firefox 91 with this method.
  var meetsFloor =
    window.CSS &&
    CSS.supports &&
    CSS.supports('overflow', 'clip') &&
    window.Intl &&
    Intl.DateTimeFormat.prototype.formatRange;
  if (meetsFloor) {
    // A browser that has the newest of each family of built-ins has the older ones too.
    var builtIns = [
      Promise.try,
      Promise.withResolvers,
      Map.groupBy,
      Object.groupBy,
      Object.hasOwn,
      Array.fromAsync,
      [].toSorted,
      [].findLast,
      [].at,
      ''.toWellFormed,
      Set.prototype.union,
      window.Iterator && Iterator.from,
      URL.parse,
      window.structuredClone,
      window.reportError,
      AbortSignal.any,
      AbortSignal.timeout,
    ];
    // Written into the page, it runs before the console's own scripts.
    if (!builtIns.every(Boolean)) document.write('<script src="./polyfills.js"></script>');
    return;
  }

  function add(parent, tag, style, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.style.cssText = style;
    if (text) element.appendChild(document.createTextNode(text));
    return element;
  }

  var isExplorer = /MSIE |Trident\//.test(navigator.userAgent);
  var causeZh = isExplorer ? '微软已停止支持 Internet Explorer' : '当前浏览器版本过低';
  var adviceZh = '请升级到新版 Edge、Chrome 或 Firefox；如使用双核浏览器，请切换到极速模式。';
  var causeEn = isExplorer
    ? 'Microsoft no longer supports Internet Explorer'
    : 'This browser is too old';
  var adviceEn = 'Please update your browser, or switch a dual-core browser to its speed mode.';

  var cover = 'position:fixed;top:0;left:0;width:100%;height:100%;z-index:99999;background:#f1f3f6';
  var card =
    'max-width:440px;margin:120px auto;padding:24px;border:1px solid #e4e7ed;border-radius:8px;';
  var ink = 'background:#fff;color:#1b2232;font:14px/1.7 "Microsoft YaHei",sans-serif';
  var dialog = add(add(document.body, 'div', cover), 'div', card + ink);
  dialog.setAttribute('role', 'alertdialog');
  dialog.setAttribute('aria-labelledby', 'old-browser');
  add(dialog, 'h1', 'margin:0;font-size:18px', '温馨提示 · A friendly reminder').id = 'old-browser';
  add(dialog, 'p', 'margin:12px 0', causeZh + '，本系统无法运行。' + adviceZh);
  add(dialog, 'p', 'margin:0', causeEn + ', and this console cannot run in it. ' + adviceEn).lang =
    'en';
})();
