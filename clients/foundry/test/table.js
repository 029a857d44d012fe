// A campaign on the real server that MOVEKEEPER_TEST_URL names.

import assert from "node:assert/strict";
import { World } from "./world.js";

const url = process.env.MOVEKEEPER_TEST_URL;
assert.ok(url, "Run these tests through pytest: pytest tests/foundry");

async function call(token, method, path, body) {
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
  const reply = await response.json();
  assert.ok(response.ok, JSON.stringify(reply));
  return reply;
}

/** An empty Foundry world, and a campaign with a GM and the players Ann and Bo. */
export async function seated(t, game = "blightburg") {
  const settings = { enteredDice: "ANYONE" };
  const made = await call(null, "POST", "/v1/campaigns", { name: "Harbour", game, settings });
  const root = `/v1/campaigns/${made.campaign.id}`;
  const client = (name, role, token) => ({
    ...{ name, role, token, url },
    get: (path) => call(token, "GET", path ? `${root}/${path}` : root),
    post: (path, body = {}) => call(token, "POST", `${root}/${path}`, body),
    patch: (path, body) => call(token, "PATCH", path ? `${root}/${path}` : root, body),
    put: (path, body) => call(token, "PUT", `${root}/${path}`, body),
    delete: (path) => call(token, "DELETE", `${root}/${path}`),
  });
  const gm = client("GM", "GM", made.token);

  async function player(name) {
    const { token, member } = await gm.post("members", { name, role: "PLAYER" });
    const own = client(name, "PLAYER", token);
    const { id } = (await own.post("characters", { name })).character;
    return {
      ...own,
      memberId: member.id,
      characterId: id,
      move: (move, inputs) => own.post(`moves/${move}`, { characterId: id, ...inputs }),
      edit: (changes) => gm.patch(`characters/${id}`, changes),
      sheet: async () => (await own.get(`characters/${id}`)).sheet,
    };
  }

  return { world: new World(t), gm, ann: await player("Ann"), bo: await player("Bo") };
}

export const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));
