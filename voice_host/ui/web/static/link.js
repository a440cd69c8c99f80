// The socket to the host. It comes back by itself after a sleep, a reload, a cut or a restart.

import { recall, remember } from "./memory.js";

export const isTable = location.pathname === "/";

// A cut network closes no socket, so a quiet host is pinged, and given only so long to answer.
const QUIET_MS = 2000;
const ANSWER_MS = 5000;
const RETRY_MS = 1000;
let socket, listeners, timer;

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function device() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return recall("device") ?? remember("device", fresh);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
  socket?.close();
}

function lose() {
  hangUp();
  listeners.lost();
  after(RETRY_MS, () => connect());
}

function ping() {
  send({ type: "ping" });
  after(ANSWER_MS, lose);
}

export function connect(code) {
  hangUp();
  if (code) remember("code", code);
  const hello = { table: isTable, device: device(), code: recall("code") ?? "" };
  socket = new WebSocket(`ws://${location.host}/socket`);
  after(ANSWER_MS, lose);
  socket.onopen = () => send(hello);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    after(QUIET_MS, ping);
    if (message.type === "shut") {
      hangUp();
      // Trying a wrong code again would only use up the tries. Another tab's newer one stays.
      if (recall("code") === hello.code) remember("code", "");
      // A code kept from another game is nobody's mistake: just ask for the new one.
      if (hello.code && !code) return connect();
    }
    listeners[message.type]?.(message);
  };
}

// Whether it could be sent.
export function send(message) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify(message));
  return open;
}

// The QR code carries the code after a #.
function connectByAddress() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  connect(code);
}

export function listen(handlers) {
  listeners = handlers;
  addEventListener("hashchange", connectByAddress);
  // A phone that wakes may hold a dead socket that still looks open.
  document.addEventListener("visibilitychange", () => document.hidden || isTable || connect());
  connectByAddress();
}
