const ONLY_THIS_COMPUTER = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export const isLocal = (root: string): boolean => ONLY_THIS_COMPUTER.test(new URL(root).hostname);

/**
 * The site's root at an address that someone typed, or undefined if no friend could open it. A
 * bare host name takes its scheme, port and path from `own`, the page's own address.
 */
export function parseRoot(typed: string, own: string): string | undefined {
  const text = typed.trim();
  const { protocol, port, pathname } = new URL(own);
  const isWhole = text.includes("://");
  let url: URL;
  try {
    url = new URL(isWhole ? text : `${protocol}//${text}`);
  } catch {
    return undefined;
  }
  if (!isWhole && !/:\d+(\/|$)/.test(text)) url.port = port;
  if (!isWhole && url.pathname === "/") url.pathname = pathname;
  if (/\s/.test(text) || !/^https?:$/.test(url.protocol) || isLocal(url.href)) return undefined;
  // A whole invite may have been pasted.
  return `${url.origin}${url.pathname.replace(/\/(r\/[^/]*|join)?$/, "")}/`;
}
