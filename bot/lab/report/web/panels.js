// The lists beside the replay: forces, squads, the queue, the build and battles.

const LEAD_IN_FRAMES = 72;
const LONG_BATTLE_FRAMES = 720;
const BATTLE_ORDERS = {
  time: (battle) => battle.frame,
  lost: (battle) => -battle.lost,
  killed: (battle) => -battle.killed,
  net: (battle) => battle.killed - battle.lost,
};

class Forces {
  show({ known, real }) {
    const enemies = known.filter((unit) => unit.enemy);
    this.list("own-legend", [known.filter((unit) => !unit.enemy)]);
    this.list("enemy-legend", real ? [real, enemies] : [enemies]);
    byId("forces").classList.toggle("lifted", Boolean(real));
  }

  // A row for each type, with its count in each of the armies.
  list(id, armies) {
    const groups = new Map();
    armies.forEach((units, column) => {
      for (const { look, completed } of units) {
        if (!completed && look.trained) continue; // as the charts count
        const name = look.shape === "box" ? "buildings" : look.name;
        if (!groups.has(name)) groups.set(name, { name, look, counts: armies.map(() => 0) });
        groups.get(name).counts[column]++;
      }
    });
    const sorted = [...groups.values()].sort((a, b) => b.look.soldier - a.look.soldier || b.counts[0] - a.counts[0]);
    refill(byId(id), sorted.map((group) => group.name + group.counts).join(), () => sorted.map(this.row));
  }

  row({ name, look, counts }) {
    const icon = make("i", `shape ${look.shape}`);
    icon.style.background = look.colour;
    const [count, ...known] = counts.map(String);
    const beside = known.map((text) => make("small", "belief", text));
    return make("li", look.soldier ? "" : "faint", icon, make("b", "", count), make("span", "", name), ...beside);
  }
}

class Squads {
  constructor(camera) {
    Object.assign(this, { camera, list: walkable(byId("squads")), rows: new Map() });
  }

  show({ squads }) {
    this.squads = squads;
    const rows = squads.map(({ name, stance, members, verdicts }, index) => {
      const key = `${name} ${squads.slice(0, index).filter((other) => other.name === name).length}`;
      if (!this.rows.has(key)) this.rows.set(key, make("li", ""));
      const row = pressable(this.rows.get(key), () => this.visit(index));
      refill(row, JSON.stringify([stance, members.length, verdicts]), () => [
        make("b", "", name),
        make("span", "faint", `(${members.length}) ${stance}`),
        ...verdicts.map((verdict) => make("span", verdictWord(verdict), verdictText(verdict))),
      ]);
      return row;
    });
    showRows(this.list, rows);
  }

  visit(index) {
    const { x, y } = this.squads[index].leader;
    this.camera.closeOn([x, y]);
  }
}

class Queue {
  constructor(game) {
    this.queues = game.queues;
  }

  show({ frame }) {
    const index = indexAt(this.queues, frame);
    const { entries, phase, length } = this.queues[index];
    byId("phase").textContent = length > 1 ? `${length} items · ${phase}` : phase;
    refill(byId("queue"), index, () => {
      const runs = [];
      for (const [item, mark] of entries) {
        if (runs.at(-1)?.item === item && runs.at(-1).mark === mark) runs.at(-1).count++;
        else runs.push({ item, mark, count: 1 });
      }
      return runs.map(({ item, mark, count }) =>
        make("li", mark && "changed", count > 1 ? `${count} × ${item}` : item, make("small", "", mark && ` ${mark}`)),
      );
    });
  }
}

class Build {
  constructor(game, player) {
    const rows = game.build.map(({ written, played, why, frame, missed, heading }) => {
      const cells = [make("span", "", written), make("span", missed ? "enemy" : "", played), make("p", "", why)];
      return pressable(make("li", heading ? "heading" : "", ...cells), () => player.seek(frame ?? player.frame));
    });
    walkable(byId("build")).append(...rows);
  }

  show() {}
}

class Battles {
  constructor(game, player) {
    Object.assign(this, { player, list: walkable(byId("battles")), rows: new Map() });
    const largest = Math.max(...game.battles.map((battle) => battle.lost + battle.killed));
    for (const battle of game.battles) {
      this.rows.set(battle, pressable(this.row(battle), () => this.visit(battle)));
      const mark = make("i", battle.lost > battle.killed ? "enemy" : "own");
      Object.assign(mark.style, {
        left: `${(100 * (battle.frame - game.firstFrame)) / (game.lastFrame - game.firstFrame)}%`,
        width: `${(100 * (battle.end - battle.frame)) / (game.lastFrame - game.firstFrame)}%`,
        height: `${15 + (85 * (battle.lost + battle.killed)) / largest}%`,
      });
      byId("marks").append(mark);
    }
    for (const button of byId("battle-order").querySelectorAll("button")) button.onclick = () => this.sort(button.value);
    this.sort("time");
  }

  row({ frame, end, place, lost, killed, losses }) {
    const told = (verb, tone, units) => make("p", "", ...(units ? [make("span", tone, verb), ` ${units}`] : []));
    return make(
      "li", "",
      make("time", "", gameTime(frame)),
      make("span", "", place, make("small", "", end - frame > LONG_BATTLE_FRAMES ? ` until ${gameTime(end)}` : "")),
      make("b", "enemy", String(lost)),
      make("b", "own", String(killed)),
      make("b", "", signed(killed - lost, 0)),
      told("lost", "enemy", losses.own),
      told("killed", "own", losses.enemy),
    );
  }

  visit(battle) {
    this.chosen = battle;
    this.player.seek(battle.frame - LEAD_IN_FRAMES);
    this.player.camera.closeOn(battle.at);
  }

  // A second press on the same heading turns the order round.
  sort(order) {
    this.way = order === this.order ? -this.way : 1;
    this.order = order;
    const rank = (battle) => this.way * BATTLE_ORDERS[order](battle);
    const battles = [...this.rows.keys()].sort((a, b) => rank(a) - rank(b));
    showRows(this.list, battles.map((battle) => this.rows.get(battle)));
    this.list.scrollTop = 0;
    for (const button of byId("battle-order").querySelectorAll("button")) button.ariaPressed = button.value === order;
  }

  show({ frame }, afresh) {
    const isOn = (battle) => Math.max(0, battle.frame - LEAD_IN_FRAMES) <= frame && frame <= battle.end;
    const current = this.chosen && isOn(this.chosen) ? this.chosen : [...this.rows.keys()].findLast(isOn);
    if (current === this.current && !afresh) return;
    this.rows.get(this.current)?.classList.remove("now");
    this.rows.get((this.current = current))?.classList.add("now");
    if (current && this.order === "time" && !isAimedAt(this.list)) centreIn(this.list, this.rows.get(current));
  }
}
