// What this browser can do, and how the page was opened.

/** The page was opened from the Home Screen or the dock, so it has no address bar and no Back button. */
export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

export function isHttps() {
  return location.protocol === "https:";
}

/** A browser's tab on an iPhone or iPad, where a page is installed from the Share menu. */
export function isIosTab() {
  return Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
}

export function canPush() {
  return isHttps() && "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

export function deviceZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
