import { expect, test, vi } from "vitest";
import { Network, useFakeTime } from "./network";

useFakeTime();

test("retries are quick at first, never over 3 s apart, and quick again after a success", async () => {
  const network = Network.playing();
  const retry = () => {
    network.cut();
    return network.nextDialAfterAsking();
  };
  const waits = [];
  while (waits.length < 40) waits.push(await retry());
  expect(waits[0]).toBeLessThanOrEqual(100);
  expect(Math.max(...waits)).toBeLessThanOrEqual(3000);
  expect(Math.min(...waits.slice(6))).toBeGreaterThanOrEqual(1499);
  network.welcome();
  network.heartbeat();
  expect(await retry()).toBeLessThanOrEqual(100);
});

test("traffic that stops with no close frame is noticed within 30 s", () => {
  const network = Network.playing();
  const silent = network.socket;
  network.tell({ ev: "echo", n: 1 });
  expect(network.nextDial()).toBeLessThan(30_000);
  expect(silent.closed).toBe(true);
  expect(network.state.connection.status).toBe("reconnecting");
});

test("a dial that hangs is given up and tried again", async () => {
  expect(await new Network().nextDialAfterAsking()).toBeLessThan(30_000);
});

/** A network whose server is down, and whose one new socket has failed. */
function inOutage() {
  const network = Network.playing();
  network.isUp = false;
  network.cut();
  network.nextDial();
  network.cut();
  return network;
}

test("a long outage is waited out by requests, and a socket follows within 3 s", async () => {
  const network = inOutage();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(network.sockets).toHaveLength(2);
  expect(network.asked).toBeGreaterThan(200);
  network.isUp = true;
  expect(await network.nextDialAfterAsking()).toBeLessThanOrEqual(3000);
});

test("waking twice in an outage brings one socket, and none once the session is closed", async () => {
  for (const [isClosed, sockets] of [
    [false, 3],
    [true, 2],
  ]) {
    const network = inOutage();
    network.isUp = true;
    network.session.wake();
    network.session.wake();
    if (isClosed) network.session.close();
    await vi.advanceTimersByTimeAsync(0);
    expect(network.sockets).toHaveLength(sockets);
  }
});

test("a quiet room whose probes are answered keeps its socket", () => {
  const network = Network.playing();
  for (let second = 0; second < 300; second++) {
    network.tell({ ev: "echo", n: network.socket.sent.at(-1).n });
    vi.advanceTimersByTime(1000);
  }
  expect(network.sockets).toHaveLength(1);
  expect(network.socket.sent.length).toBeGreaterThan(300 / 25);
});

test("a page that wakes finds a dead socket within seconds", () => {
  const network = Network.playing();
  network.tell({ ev: "echo", n: 1 });
  network.session.wake();
  expect(network.socket.sent.at(-1)).toEqual({ op: "echo", n: 2 });
  expect(network.nextDial()).toBeLessThanOrEqual(3100);
});

test("a page that wakes between retries dials at once", () => {
  const network = Network.playing();
  network.cut();
  network.session.wake();
  expect(network.sockets).toHaveLength(2);
});

test("the round trip is timed, and it takes two slow samples to believe a slow one", () => {
  const network = Network.playing();
  vi.advanceTimersByTime(200);
  network.tell({ ev: "echo", n: 1 });
  expect(network.state.connection).toEqual({ status: "live", roundTripMs: 200 });
  const slowSample = (n) => {
    vi.advanceTimersToNextTimer();
    vi.advanceTimersByTime(900);
    network.tell({ ev: "echo", n });
    return network.state.connection.roundTripMs;
  };
  expect([slowSample(2), slowSample(3)]).toEqual([200, 900]);
});

test.each(["kicked", "room_not_found", "room_locked", "room_full", "bad_token"])(
  "a socket closed as %s isn't dialled again",
  (cause) => {
    const network = Network.playing();
    network.cut(cause);
    network.session.wake();
    vi.advanceTimersByTime(60_000);
    expect(network.state.connection).toEqual({ status: "refused", cause });
    expect(network.sockets).toHaveLength(1);
  },
);

test("a paused server stays named as the cause while retries fail", () => {
  const network = Network.playing();
  network.cut("unavailable");
  network.nextDial();
  network.cut();
  expect(network.state.connection).toEqual({ status: "reconnecting", cause: "unavailable" });
});

test("a closed session leaves nothing running", () => {
  const network = Network.playing();
  network.session.close();
  expect(network.socket.closed).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});
