import { button } from "./dom.js";
import { host, registerSettings } from "./foundry.js";
import { Movekeeper } from "./movekeeper.js";

/** @type {Movekeeper | undefined} */
let app;

Hooks.once("init", registerSettings);

Hooks.once("ready", () => {
  app = new Movekeeper(host);
  app.resume();
});

Hooks.on("renderActorDirectory", (_directory, element) => {
  if (element.querySelector(".movekeeper-open")) return;
  const open = button(host.say("Title"), () => app?.openDesk());
  open.className = "movekeeper-open";
  (element.querySelector(".directory-footer") ?? element).append(open);
});

Hooks.on("getActorContextOptions", (_directory, entries) => {
  entries.push(
    menuEntry("Menu.Move", "fa-dice", (id) => app?.play(id)),
    menuEntry("Menu.Link", "fa-link", (id) => app?.link(id)),
  );
});

/**
 * Version 14 renamed an entry's `name`, `condition` and `callback`, so it has both sets.
 * @param {string} key
 * @param {string} icon
 * @param {(actorId: string) => unknown} run
 */
function menuEntry(key, icon, run) {
  const label = `MOVEKEEPER.${key}`;
  /** @param {HTMLElement} row */
  const visible = (row) => game.actors.get(row.dataset.entryId ?? "")?.isOwner ?? false;
  /** @param {HTMLElement} row */
  const callback = (row) => run(row.dataset.entryId ?? "");
  /** @type {(event: Event, row: HTMLElement) => unknown} */
  const onClick = (_event, row) => callback(row);
  const html = `<i class="fa-solid ${icon}"></i>`;
  return { icon: html, name: label, condition: visible, callback, label, visible, onClick };
}
