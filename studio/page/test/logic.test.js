import assert from "node:assert/strict";
import { test } from "node:test";
import { answerAt, parse, withAnswer, withChange } from "../src/debug/scenario";
import { neighbour, renamed, settle, tidy } from "../src/graph/layout";
import { bestPin, wiring } from "../src/graph/pins";

const size = () => ({ width: 100, height: 40 });
const card = (id, more = {}) => ({ id, entries: [], reached: true, pins: [], ...more });
const wire = (from, to, kind = "control") => ({ from, to, kind });
const cards = [
  card("second"),
  card("lost", { reached: false }),
  card("first"),
  card("root", { entries: ["Root"] }),
  card("query"),
];
const wires = [
  wire("root", "first"),
  wire("root", "second"),
  wire("query", "first", "data"),
  wire("second", "root", "transition"),
];
const overlap = (all) =>
  Object.values(all).some((a, i, places) =>
    places.slice(0, i).some((b) => Math.abs(a.x - b.x) < 100 && Math.abs(a.y - b.y) < 40),
  );

test("tidying puts steps in their order, suppliers before readers and the unreached apart", () => {
  const at = tidy(cards, wires, size);
  assert.ok(at.first.y < at.second.y && at.root.x < at.second.x);
  assert.ok(at.query.x < at.first.x);
  assert.ok(at.lost.y > at.second.y + 100);
  assert.ok(!overlap(at));
});

test("a new node moves no other and covers none", () => {
  const known = tidy(cards, wires, size);
  for (const wish of [undefined, known.first]) {
    const all = settle([...cards, card("third")], [...wires, wire("root", "third")], size, known, wish);
    assert.deepEqual(all, { ...known, third: all.third });
    assert.ok(!overlap(all));
  }
});

test("places follow ids that shift", () => {
  assert.deepEqual(renamed({ "/0": 1, "/1": 2, "/2": 3 }, { "/1": "/0", "/2": "/1" }), { "/0": 2, "/1": 3 });
});

test("an arrow key goes to the nearest node that way", () => {
  const at = tidy(cards, wires, size);
  assert.equal(neighbour(Object.entries(at), at.root, "ArrowRight"), "query");
  assert.equal(neighbour(Object.entries(at), at.root, "ArrowUp"), undefined);
});

test("a wire joins an output to an input of its type, from either end, and prefers a free one", () => {
  const output = { node: "a", id: "out", type: "float", takes: false, path: "", target: "a/Out" };
  const input = (id, type = "float") => ({ node: "b", id, type, takes: true, path: `b/${id}`, target: "" });
  const edit = { op: "connect", node: "b", path: "b/x", to: "a/Out" };
  assert.deepEqual([wiring(output, input("x")), wiring(input("x"), output)], [edit, edit]);
  assert.equal(wiring(output, input("x", "int")), undefined);
  assert.equal(wiring(input("y"), { ...input("x"), node: "c" }), undefined);
  assert.equal(bestPin(output, card("b", { pins: [input("x"), input("y")] }), [{ to: "b", toPin: "x" }]).id, "y");
});

test("an answer leaves the past, and drops what was said for an abandoned future", () => {
  const loaded = { answers: [{ name: "q", value: 1 }], changes: [{ at: 9, set: { own: 1 } }] };
  const future = withChange(withAnswer(loaded, { name: "q", from: 7, value: 3 }), 8, { set: { late: 1 } });
  const now = withAnswer(future, { name: "q", from: 4, value: 2 });
  assert.deepEqual(
    [3, 4, 8].map((tick) => answerAt(now, "q", tick).value),
    [1, 2, 2],
  );
  assert.deepEqual(now.changes, loaded.changes);
});

test("an answer about one entity is not about another", () => {
  const scenario = withAnswer({}, { name: "isDead", args: ["tanker"], value: true });
  assert.equal(answerAt(scenario, "isDead", 0, ["tanker"]).value, true);
  assert.equal(answerAt(scenario, "isDead", 0, ["player"]), undefined);
});

test("typed values", () => {
  assert.deepEqual([".5", "-.5", "2", "true", "[1, 2, 3]", "Walk"].map(parse), [0.5, -0.5, 2, true, [1, 2, 3], "Walk"]);
});
