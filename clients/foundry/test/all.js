// One process for all, since loading jsdom takes longer than most of the tests.
import "./chat.js";
import "./playing.js";
import "./secrets.js";
