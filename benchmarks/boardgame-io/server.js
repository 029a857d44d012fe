// boardgame.io on Postgres, with a game that does what Blightburg's Deceive does: roll 2d10,
// and add 1 stress on a miss. Usage: node server.js PORT DATABASE_URL
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const game = {
  name: "bench",
  setup: () => ({ stress: 0, dice: [] }),
  // The server would otherwise keep a copy of the state after every move.
  disableUndo: true,
  moves: {
    deceive: ({ G, random }) => {
      G.dice = random.D10(2);
      if (G.dice[0] + G.dice[1] <= 8) G.stress += 1;
    },
  },
};

const [port, url] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false, pool: { max: 10 } });
// Given as an object, the port can carry a host, and so keep the server on loopback.
Server({ games: [game], db, origins: [] }).run({ port: { port: Number(port), host: "127.0.0.1" } });
