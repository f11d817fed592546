import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Interpreter } from "../src/python/interpreter.ts";
import {
  type FromWorker,
  type Needs,
  NOT_LOADED,
  REFUSED,
  type Request,
} from "../src/python/messages.ts";

const run = (code: string): Request => ({ action: "run", code });

/** Stands in for the worker: the test says what it says. */
class FakeWorker {
  onmessage = (_: { data: FromWorker }) => {};
  onerror = (_: Partial<ErrorEvent>) => {};
  readonly requests: Request[] = [];
  isTerminated = false;
  isRetry = false;
  isWhole = false;

  postMessage(request: Request): void {
    this.requests.push(request);
  }

  terminate(): void {
    this.isTerminated = true;
  }
}

function setUp({ mock }: TestContext, whyMissing?: string) {
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e9 });
  const workers: FakeWorker[] = [];
  const start = (needs: Needs) => {
    const worker = new FakeWorker();
    Object.assign(worker, needs);
    workers.push(worker);
    return worker as unknown as Worker;
  };
  const python = new Interpreter(start, async () => whyMissing);
  const say = (data: FromWorker) => workers.at(-1)?.onmessage({ data });
  const wait = (seconds: number) => mock.timers.tick(1000 * seconds);
  return { python, workers, say, wait };
}

test("jobs wait for Python, and then run one at a time", async (context) => {
  const { python, workers, say } = setUp(context);
  const first = python.ask(run("a"), {});
  void python.ask(run("b"), {});
  assert.equal(workers[0]?.requests.length, 0);
  say({ ready: true });
  assert.deepEqual(workers[0]?.requests, [run("a")]);
  say({ reply: { passed: true } });
  assert.deepEqual(await first, { passed: true });
  assert.deepEqual(workers[0]?.requests, [run("a"), run("b")]);
});

test("Stop replaces the worker, and the next job runs in the new one", async (context) => {
  const { python, workers, say } = setUp(context);
  const stop = new AbortController();
  const stopped = python.ask(run("a"), { signal: stop.signal });
  void python.ask(run("b"), {});
  say({ ready: true });
  stop.abort();
  assert.equal((await stopped).error, "Stopped.");
  say({ ready: true });
  assert.ok(workers[0]?.isTerminated);
  assert.deepEqual(workers[1]?.requests, [run("b")]);
});

test("a stopped worker's last error does not fail the next one", (context) => {
  const { python, workers, say } = setUp(context);
  const stop = new AbortController();
  void python.ask(run("a"), { signal: stop.signal });
  say({ ready: true });
  stop.abort();
  void python.ask(run("b"), {});
  workers[0]?.onerror({ message: "NoGilError", preventDefault() {} });
  say({ ready: true });
  assert.deepEqual(workers[1]?.requests, [run("b")]);
});

test("a reader's code gets 15 seconds, and the course's own has no limit", async (context) => {
  const { python, workers, say, wait } = setUp(context);
  void python.ask(run("fit"), { trusted: true });
  const endless = python.ask(run("loop"), {});
  say({ ready: true });
  wait(600);
  say({ reply: {} });
  wait(14);
  assert.equal(workers[0]?.isTerminated, false);
  wait(1);
  assert.match((await endless).error ?? "", /after 15 seconds/);
});

test("a slow load goes on, a stalled one fails every job, and a retry says so", async (context) => {
  const { python, workers, say, wait } = setUp(context);
  const jobs = [python.ask(run("a"), {}), python.ask(run("b"), {})];
  wait(39);
  say({ loaded: 0.5 });
  wait(39);
  assert.equal(workers[0]?.isTerminated, false);
  wait(1);
  for (const job of jobs) assert.equal((await job).error, NOT_LOADED);
  python.warm();
  const retries = workers.map(({ isRetry }) => isRetry);
  assert.deepEqual(retries, [false, true]);
});

test("a new job joins a download that is moving, and replaces one that is silent", (context) => {
  const { python, workers, say, wait } = setUp(context);
  void python.ask(run("a"), {});
  wait(2);
  say({ loaded: 0.5 });
  wait(2);
  void python.ask(run("b"), {});
  assert.equal(workers.length, 1);
  wait(2);
  void python.ask(run("c"), {});
  assert.ok(workers[0]?.isTerminated && workers[1]?.isRetry);
  say({ ready: true });
  assert.deepEqual(workers[1]?.requests, [run("a")]);
});

test("a Python that has all arrived is given time to start", (context) => {
  const { python, workers, say, wait } = setUp(context);
  python.warm();
  say({ loaded: 1 });
  wait(20);
  python.suspectStall();
  python.warm();
  assert.equal(workers.length, 1);
});

test("a failed load names its cause, and typing doesn't try again", async (context) => {
  const { python, workers, say } = setUp(context, "Offline.");
  const failWith = (error: string) => {
    const job = python.ask(run("a"), {});
    say({ reply: { error, spent: true } });
    return job;
  };
  assert.deepEqual(await failWith(NOT_LOADED), { error: "Offline.", neverRan: true });
  assert.match((await failWith(REFUSED)).error ?? "", /This browser could not start Python/);
  python.anticipate(() => {});
  assert.equal(workers.length, 2);
});

test("a job that needs the rest runs again in a whole Python, before the others", async (context) => {
  const { python, workers, say } = setUp(context);
  const restart = context.mock.fn();
  const first = python.ask(run("a"), { restart });
  void python.ask(run("b"), {});
  say({ ready: true });
  say({ needsRest: true });
  assert.deepEqual([workers[0]?.isTerminated, workers[1]?.isWhole], [true, true]);
  say({ ready: true });
  say({ reply: { passed: true } });
  assert.deepEqual([await first, restart.mock.callCount()], [{ passed: true }, 1]);
  assert.deepEqual(workers[1]?.requests, [run("a"), run("b")]);
});

test("if the rest can't be had, other code still runs without it", async (context) => {
  const { python, workers, say } = setUp(context);
  const first = python.ask(run("a"), {});
  say({ ready: true });
  say({ needsRest: true });
  say({ reply: { error: NOT_LOADED, spent: true } });
  assert.equal((await first).error, NOT_LOADED);
  void python.ask(run("b"), {});
  assert.equal(workers[2]?.isWhole, false);
});

test("a worker that is silent because Python is starting has not stalled", (context) => {
  const { python, workers, say, wait } = setUp(context);
  python.warm();
  say({ loaded: 0.7, isBusy: true });
  wait(10);
  python.warm();
  assert.equal(workers.length, 1);
});
