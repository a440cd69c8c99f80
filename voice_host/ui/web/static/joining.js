// Coming and going: the code, the choice of seat, and the table's view of both.

import { cone, markers } from "./cones.js";
import { $, button, fill, h, hint, offers, onSubmit } from "./dom.js";
import { connect } from "./link.js";
import { doing, sending } from "./sheet.js";
import { request } from "./store.js";

const STATUSES = { free: "no phone", left: "no phone", here: "connected", away: "away", computer: "computer" };
const isHeld = ({ status }) => status === "here" || status === "away";

export function setUpJoining() {
  onSubmit($("code-form"), () => connect($("code").value));
  onSubmit($("join-form"), () => request("join", { text: $("name").value }));
}

export function renderLobby(state) {
  const { seats, former } = state;
  const people = seats.filter(({ status }) => status !== "computer");
  const looks = markers(state);
  const choice = ({ player, status }) =>
    button(
      [cone(looks[player]), h("bdi", {}, player), isHeld({ status }) && h("small", {}, " taken")],
      () => request("sit", { player }),
    );
  const back = () => request("join", { text: former });
  fill($("seats"), [seats, looks, former], () => [
    former && button(`Come back as ${former}`, back, { class: "primary" }),
    people.length ? people.map(choice) : hint("Nobody is seated yet."),
  ]);
}

// A browser would break a line between an option and its dashes.
const whole = (text) => (text.startsWith("--") ? h("span", { class: "whole" }, text) : text);

function invitation({ code, address, qr, excuse }) {
  const spaced = h("b", { class: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`);
  if (!qr) return hint([excuse.split(/(--\w+)/).map(whole), ` Code: ${code}.`]);
  return [
    h("img", { src: qr, alt: "QR code for joining" }),
    h("div", {}, h("p", { class: "eyebrow" }, "Join on your phone"), h("p", {}, address), spaced),
  ];
}

export function renderInvitation({ invitation: shown }) {
  fill($("invitation"), shown, () => shown && invitation(shown));
}

export function phonesSheet({ invitation: shown, seats, host }) {
  const phone = ({ player, status }) =>
    h(
      "div",
      { class: "row phone" },
      h("p", {}, h("b", {}, player), `: ${STATUSES[status]}`),
      host &&
        isHeld({ status }) &&
        button("Free", sending("", "free", { player }).act, {
          "aria-label": `Free ${player}’s seat`,
        }),
    );
  return {
    title: "Phones",
    facts: [shown, seats, host],
    build: () => [
      h("div", { class: "invitation" }, invitation(shown)),
      h("div", { class: "phones risky" }, seats.map(phone)),
    ],
  };
}

export function leaveSheet({ seat, game }) {
  const build = () => [
    offers(sending("Put this phone away", "stand")),
    hint("You play on by voice, and can sit down here again."),
    game?.giver && [
      offers(doing("Leave the game", "leave", { player: seat })),
      hint("Your score is kept in case you come back."),
    ],
  ];
  return seat && { title: `Leave ${seat}’s seat?`, facts: [seat, Boolean(game?.giver)], build };
}
