// A browser drops what it is fetching whenever its network changes, as it does just after a phone
// joins the Wi-Fi. One lost file would leave the page blank, so the page is loaded again.
// This script is written into the page itself, where it can't be the file that is lost.

const RETRY_MS = 1000;

function retry({ target }) {
  if (target.matches?.("script, link")) setTimeout(() => location.reload(), RETRY_MS);
}

addEventListener("error", retry, { capture: true });
