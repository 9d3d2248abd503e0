// A tab in WebKitGTK, through the few W3C WebDriver commands that the tests need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ensureWebKit } from "../../tools/lib/setup.js";

const START_TRIES = 300;
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  Escape: "\uE00C",
  Space: " ",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the driver on a screen of its own. Returns a way to send it commands, and to stop it. */
async function startDriver(path) {
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  // Detached, it leads a process group, so that the screen and the browser end with it.
  const driver = spawn("xvfb-run", [...screen, path, `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => {
    process.off("exit", stop);
    if (driver.exitCode === null) process.kill(-driver.pid);
  };
  process.on("exit", stop);
  driver.unref();

  async function send(method, command, body) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${command}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${command}: ${value.error}. ${value.message}`);
    return value;
  }
  for (let tries = 1; ; tries++) {
    try {
      await send("GET", "status");
      return { send, stop };
    } catch (cause) {
      if (tries === START_TRIES) throw new Error("WebKitWebDriver did not start.", { cause });
      await sleep(100);
    }
  }
}

export async function openWebKit() {
  const { send, stop } = await startDriver(ensureWebKit());
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const { sessionId } = await send("POST", "session", { capabilities });
  const post = (command, body) => send("POST", `session/${sessionId}/${command}`, body);
  const act = (source) => post("actions", { actions: [{ id: source.type, ...source }] });
  const evaluate = (work, ...args) =>
    post("execute/sync", { script: `return (${work})(...arguments)`, args });

  return {
    evaluate,
    goto: (url) => post("url", { url }),
    clickAt: (x, y) =>
      act({
        type: "pointer",
        actions: [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    press: (key) =>
      act({
        type: "key",
        actions: ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
      }),
    async resize(width, height) {
      const bars = await evaluate(() => outerHeight - innerHeight);
      await post("window/rect", { width, height: height + bars });
    },
    screenshot: async () =>
      Buffer.from(await send("GET", `session/${sessionId}/screenshot`), "base64"),
    close: () => send("DELETE", `session/${sessionId}`).finally(stop),
  };
}
