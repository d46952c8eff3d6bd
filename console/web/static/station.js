// Keeps a page up to date, and sends its taps. The page works without this, by reloading.
"use strict";

const SILENCE_MS = 40000; // the server pings well within this
const RETRY_MS = 1500;
const SETTLE_MS = 350; // a double tap must not land on the button that replaces the first
const PATIENCE_MS = 8000;

const byId = (id) => document.getElementById(id);
const title = document.title;

// Drawing. Nodes are changed in place, so that focus, scroll and typing stay where they were.

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""} ${node.type ?? ""}`;

function patchChildren(parent, fresh) {
  const spare = [...parent.childNodes];
  const nodes = [...fresh.childNodes].map((wanted) => {
    const place = spare.findIndex((old) => keyOf(old) === keyOf(wanted));
    return place < 0 ? wanted : patch(spare.splice(place, 1)[0], wanted);
  });
  spare.forEach((old) => old.remove());
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function patch(old, wanted) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" && value === null) continue; // what a player has opened stays open
    if (name === "open" && old.folded) continue;
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  patchChildren(old, wanted);
  return old;
}

function draw(regions) {
  const focused = document.activeElement;
  for (const [id, html] of Object.entries(regions)) {
    if (!byId(id)) return location.replace("."); // this is no longer the page that the server draws for us
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    patchChildren(byId(id), fresh.content);
  }
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
  callForRoll();
}

let called;

function callForRoll() {
  const roll = document.querySelector(".prompt.mine")?.dataset.key;
  document.title = roll ? `YOUR ROLL · ${title}` : title;
  if (roll && roll !== called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  called = roll;
}

document.addEventListener("toggle", ({ target }) => (target.folded = !target.open), true);

// The connection

let stream, timer;

function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function after(ms, act) {
  clearTimeout(timer);
  timer = setTimeout(act, ms);
}

function heard() {
  say("connection", "");
  after(SILENCE_MS, lost);
}

function lost() {
  stream.close();
  say("connection", "Connection lost. What you see may be old. Trying again…");
  after(RETRY_MS * (1 + Math.random()), connect);
}

// A stream does not tell why it was refused, but the page does. A tunnel's own error page is no answer.
async function checkLink() {
  const answer = await fetch(".", { method: "HEAD" }).catch(() => null);
  const ours = answer?.headers.get("Content-Security-Policy")?.includes("form-action 'self'");
  if (ours && [403, 404].includes(answer.status)) location.replace(".");
}

function connect() {
  stream?.close();
  stream = new EventSource("events");
  after(PATIENCE_MS, lost);
  stream.onmessage = ({ data }) => {
    heard();
    draw(JSON.parse(data));
  };
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) checkLink();
    lost();
  };
  stream.addEventListener("ping", heard);
  stream.addEventListener("reload", () => location.replace("."));
}

// A phone that has slept may hold a stream that is dead without knowing it.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("offline", lost);

// Taps

let busy = false;
let unanswered = {}; // sent again, a tap that got no answer keeps its token, and so counts once

const token = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function send(form) {
  const body = new URLSearchParams(new FormData(form));
  body.delete("once");
  if (unanswered.tap !== `${body}`) unanswered = { tap: `${body}`, once: token() };
  body.set("once", unanswered.once);
  say("notice", "");
  try {
    const headers = { Accept: "application/json" };
    const answer = await fetch("tap", { method: "POST", body, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    const json = answer.headers.get("Content-Type")?.includes("json");
    const notice = json ? (await answer.json()).notice : await answer.text();
    unanswered = {};
    say("notice", notice ?? "");
    if (answer.ok) form.reset();
  } catch {
    say("notice", "No answer from the ship. Tap again: it will not count twice.");
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches(".tap")) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  document.body.classList.add("busy");
  await send(form);
  setTimeout(() => {
    busy = false;
    document.body.classList.remove("busy");
  }, SETTLE_MS);
});

byId("notice")?.addEventListener("click", () => say("notice", ""));
callForRoll();
connect();
