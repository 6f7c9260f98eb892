// Runs in the page, before its own scripts. It times a click from the browser's own stamp on the
// event until the frame in which the board's canvas has the number that the click uncovered.
export function installStopwatch() {
  /** The click that is being timed. */
  let lap;
  const canvas = () => document.querySelector("canvas");
  const read = (x, y, width, height) => canvas().getContext("2d").getImageData(x, y, width, height);

  addEventListener(
    "keydown",
    (event) => Object.assign(lap ?? {}, { keyAt: event.timeStamp }),
    true,
  );
  addEventListener(
    "pointerup",
    (event) => {
      if (!lap) return;
      const timed = Object.assign(lap, { clickAt: event.timeStamp });
      // While the move is held in the proxy, so that neither the server nor the paint waits for it.
      setTimeout(() => {
        const [grid, whole] = [document.querySelector(".board-grid"), canvas()];
        const [box, origin] = [grid.getBoundingClientRect(), whole.getBoundingClientRect()];
        timed.place = [box.x - origin.x, box.y - origin.y, box.width / grid.dataset.cols];
        timed.before = read(0, 0, whole.width, whole.height);
      }, 30);
    },
    true,
  );

  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      window.socket = this;
      this.addEventListener("message", ({ data }) => {
        if (!lap || !data.startsWith('{"ev":"cells"')) return;
        lap.answerAt = performance.now();
        lap.cells = JSON.parse(data).cells;
      });
    }

    send(data) {
      if (lap && data.startsWith('{"op":"reveal"')) lap.sentAt = performance.now();
      super.send(data);
    }
  };

  /** Reading pixels also makes the browser carry out the drawing that it has queued. */
  function showsNumber({ cells, place: [left, top, side], before }) {
    const [r, c] = cells.find(([, , symbol]) => symbol > "0");
    const [x, y] = [Math.round(left + c * side), Math.round(top + (r + 0.5) * side)];
    const start = 4 * (y * before.width + x);
    return read(x, y, side, 1).data.some((byte, nth) => byte !== before.data[start + nth]);
  }

  const requestFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => {
      callback(now);
      if (lap?.cells && lap.before && showsNumber(lap)) finish({ paintAt: performance.now() });
    });

  function finish(more) {
    const { keyAt, clickAt, sentAt, answerAt, cells, resolve, timer } = lap;
    lap = undefined;
    clearTimeout(timer);
    resolve({ keyAt, clickAt, sentAt, answerAt, opened: cells?.[0].slice(0, 2), ...more });
  }

  window.stopwatch = {
    /** `result` then settles with the next click's times, and with no `paintAt` if it is lost. */
    arm() {
      this.result = new Promise((resolve) => {
        lap = { resolve, timer: setTimeout(finish, 3_000) };
      });
    },
    /** The time that the page's socket takes to get an `echo`, for which the server stores nothing. */
    roundTrip() {
      const sentAt = performance.now();
      window.socket.send('{"op":"echo","n":0}');
      return new Promise((resolve) => {
        const heard = ({ data }) => {
          if (data !== '{"ev":"echo","n":0}') return;
          window.socket.removeEventListener("message", heard);
          resolve(performance.now() - sentAt);
        };
        window.socket.addEventListener("message", heard);
      });
    },
  };
}
