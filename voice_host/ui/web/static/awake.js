// Keeping the screen on, where the browser allows it.

let held = false;

async function hold() {
  if (held || document.hidden || !navigator.wakeLock) return;
  held = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.addEventListener("release", () => (held = false));
  } catch {
    held = false;
  }
}

// A browser lets go when the page is hidden, and may refuse until the page has been tapped.
export function stayAwake() {
  document.addEventListener("visibilitychange", hold);
  document.addEventListener("click", hold);
  hold();
}
