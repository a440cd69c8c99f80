// No control that shows or destroys something may turn up under a finger that has just tapped.
// Such controls have the class "risky", and after every change they step aside from that spot.

const LINGER_MS = 10000;
// How far a second tap may land from the first, and how much room is left for it.
const WOBBLE = 12;
const CLEARANCE = 24;

let finger = null;

function riskyUnder({ x, y }) {
  const around = [-WOBBLE, 0, WOBBLE];
  const hit = around.flatMap((dx) => around.map((dy) => document.elementFromPoint(x + dx, y + dy)));
  return [...new Set(hit.map((element) => element?.closest(".risky")))].filter(Boolean);
}

const top = (control) => control.getBoundingClientRect().top;
const unmove = (control) => (control.style.marginLeft = control.style.marginRight = "");

function stepAside(control) {
  unmove(control);
  const { left, right, width } = control.getBoundingClientRect();
  const [before, beyond] = [finger.x - left, right - finger.x];
  // As a share of the row, which may yet change its width when the phone is turned.
  const margin = `${(100 * (Math.min(before, beyond) + CLEARANCE)) / width}%`;
  control.style[before < beyond ? "marginLeft" : "marginRight"] = margin;
}

export function keepClear() {
  if (!finger || performance.now() - finger.at > LINGER_MS) return;
  // One that steps aside may grow taller, and so push another under the finger.
  const moved = new Set();
  const intrudes = (control) => !moved.has(control) && finger.saw.get(control) !== top(control);
  for (let control; (control = riskyUnder(finger).find(intrudes)); moved.add(control)) {
    stepAside(control);
  }
}

export function watchFinger() {
  const onClick = ({ clientX: x, clientY: y, detail }) => {
    // A click made with the keyboard has no place.
    if (!detail) return;
    const saw = new Map(riskyUnder({ x, y }).map((control) => [control, top(control)]));
    finger = { x, y, saw, at: performance.now() };
    // Not before the click has been handled, which may go by where things are.
    setTimeout(restore);
  };
  const restore = () => {
    for (const control of document.querySelectorAll(".risky")) {
      if (!finger.saw.has(control)) unmove(control);
    }
    keepClear();
  };
  addEventListener("click", onClick, { capture: true });
}
