// The browsers inside chat and social apps. Each has storage of its own, and many can't save a file.

const NAMED_APPS = /KAKAOTALK|\bLine\/|NAVER\(inapp|DaumApps|Instagram|FBAN|FBAV|FB_IAB|MicroMessenger|Snapchat/i;

export function isInApp(agent = navigator.userAgent): boolean {
  // Android marks a web view. On iOS it lacks Safari's mark, as the game does too once it is on the home screen.
  const installed = "standalone" in navigator && navigator.standalone === true;
  const webView = agent.includes("; wv)") || (/iPhone|iPad/.test(agent) && !agent.includes("Safari/") && !installed);
  return webView || NAMED_APPS.test(agent);
}

/** A link that has the app open an address in the phone's own browser; null if we know of none. */
export function linkOutOfApp(address: string, agent = navigator.userAgent): string | null {
  if (/KAKAOTALK/i.test(agent)) return `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}`;
  const url = new URL(address);
  if (/\bLine\//.test(agent)) {
    url.searchParams.set("openExternalBrowser", "1");
    return url.href;
  }
  const scheme = url.protocol.slice(0, -1);
  // Android reads from the last #, so the route's fragment stays a part of the address.
  const intent = `intent${url.href.slice(scheme.length)}#Intent;scheme=${scheme};end`;
  return agent.includes("Android") && NAMED_APPS.test(agent) ? intent : null;
}
