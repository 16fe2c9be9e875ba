// The lists beside the replay: forces, battles, squads, the queue and the decision log.

const TOPIC_TONES = {
  combat: "fight", army: "fight", enemy: "enemy", queue: "own",
  production: "mineral", strategy: "goal", opening: "goal",
};
const QUEUE_CHANGES = ["queue.reordered", "queue.repaired", "queue.dropped"];
const LOG_WINDOW = 100; // rows either side of the present
const LEAD_IN_FRAMES = 72;
const CLOSE_ZOOM = 4;

const topicOf = (event) => event.name.split(".")[0];

function toned(element, topic) {
  const tone = Object.hasOwn(TOPIC_TONES, topic) ? TOPIC_TONES[topic] : "faint";
  element.style.setProperty("--topic", `var(--${tone})`);
  return element;
}

function eventRow(event, name, seek) {
  const notes = [event.reason, event.details].filter(Boolean).join(" · ");
  const words = make("span", "", make("b", "", name), ` ${event.subject} `, make("em", "", notes));
  const row = make("li", event.level, make("time", "", gameTime(event.frame)), words);
  row.onclick = () => seek(event.frame);
  return toned(row, topicOf(event));
}

// Rebuilding a list that has not changed would lose its scroll position and swallow clicks.
function refill(id, key, rows) {
  const list = byId(id);
  if (list.shownKey === key) return false;
  list.shownKey = key;
  list.replaceChildren(...rows());
  return true;
}

class Forces {
  show({ units }) {
    for (const side of ["own", "enemy"]) {
      const groups = new Map();
      for (const { look, enemy } of units.values()) {
        if (enemy !== (side === "enemy")) continue;
        const name = look.shape === "box" ? "buildings" : look.name;
        groups.set(name, [name, look, (groups.get(name)?.[2] ?? 0) + 1]);
      }
      const sorted = [...groups.values()].sort((a, b) => b[1].soldier - a[1].soldier || b[2] - a[2]);
      refill(`${side}-legend`, sorted.join(), () => sorted.map((group) => this.row(...group)));
    }
  }

  row(name, look, count) {
    const icon = Object.assign(make("canvas", ""), { width: 28, height: 28 });
    const pen = Object.assign(icon.getContext("2d"), { fillStyle: look.colour });
    traceShape(pen, look.shape, 14, 14, 10);
    pen.fill();
    return make("li", look.soldier ? "" : "faint", icon, make("b", "", String(count)), name);
  }
}

class Battles {
  constructor(game, seek, replay) {
    const largest = Math.max(...game.battles.map((battle) => battle.lost + battle.killed));
    this.rows = game.battles.map((battle) => {
      const row = make(
        "li", "",
        make("time", "", gameTime(battle.frame)),
        make("span", "", battle.place),
        make("b", "enemy", String(battle.lost)),
        make("b", "own", String(battle.killed)),
      );
      row.title = battle.detail;
      row.onclick = () => {
        seek(battle.frame - LEAD_IN_FRAMES);
        replay.lookAt(battle.at, CLOSE_ZOOM);
      };
      const mark = make("i", battle.lost > battle.killed ? "enemy" : "own");
      Object.assign(mark.style, {
        left: `${(100 * battle.frame) / game.lastFrame}%`,
        width: `${(100 * (battle.end - battle.frame)) / game.lastFrame}%`,
        height: `${15 + (85 * (battle.lost + battle.killed)) / largest}%`,
      });
      byId("marks").append(mark);
      byId("battles").append(row);
      return [battle, row];
    });
  }

  show({ frame }) {
    for (const [battle, row] of this.rows) {
      const now = battle.frame - LEAD_IN_FRAMES <= frame && frame <= battle.end;
      if (now && !row.className && !byId("battles").matches(":hover")) centreIn(byId("battles"), row);
      row.className = now ? "now" : "";
    }
  }
}

function centreIn(list, row) {
  const offset = row.getBoundingClientRect().top - list.getBoundingClientRect().top;
  list.scrollTop += offset - (list.clientHeight - row.offsetHeight) / 2;
}

class Squads {
  constructor(replay) {
    this.replay = replay;
  }

  show({ squads }) {
    this.squads = squads.toSorted((a, b) => b.members.length - a.members.length);
    const key = JSON.stringify(this.squads.map((s) => [s.name, s.stance, s.members.length, s.verdicts]));
    refill("squads", key, () => this.squads.map((squad, index) => this.row(squad, index)));
  }

  row({ name, stance, members, verdicts }, index) {
    const words = verdicts.slice(0, 2).map((v) => make("span", verdictWord(v), verdictText(v)));
    const job = make("span", "faint", `(${members.length}) ${stance}`);
    const row = make("li", "", make("b", "", name), job, make("span", "verdicts", ...words));
    row.onpointerdown = () => {
      const { x, y } = this.squads[index].leader;
      this.replay.lookAt([x, y], CLOSE_ZOOM);
    };
    return row;
  }
}

class Production {
  constructor(game, seek) {
    Object.assign(this, { game, seek });
    this.changes = game.events.filter((event) => QUEUE_CHANGES.includes(event.name));
  }

  show({ frame }) {
    const { items, phase } = this.game.queues[indexAt(this.game.queues, frame)];
    byId("phase").textContent = phase;
    refill("queue", items.join(), () => {
      const runs = [];
      for (const item of items) {
        if (runs.at(-1)?.item === item) runs.at(-1).count++;
        else runs.push({ item, count: 1 });
      }
      return runs.map(({ item, count }) => make("li", "", count > 1 ? `${count} × ${item}` : item));
    });
    const count = countUpTo(this.changes, frame);
    refill("reorders", count, () =>
      this.changes
        .slice(Math.max(0, count - LOG_WINDOW), count)
        .reverse()
        .map((event) => eventRow(event, event.name.split(".")[1], this.seek)),
    );
  }
}

class Log {
  constructor(game, seek) {
    Object.assign(this, { all: game.events, events: game.events, seek, topics: new Set(), filter: "" });
    for (const topic of [...new Set(game.events.map(topicOf))].sort()) {
      const button = toned(make("button", "", topic), topic);
      button.ariaPressed = false;
      button.onclick = () => {
        if (!this.topics.delete(topic)) this.topics.add(topic);
        button.ariaPressed = this.topics.has(topic);
        this.narrow();
      };
      byId("topics").append(button);
    }
    byId("filter").oninput = () => this.narrow();
  }

  narrow() {
    const words = byId("filter").value.toLowerCase().split(/\s+/);
    this.events = this.all.filter((event) => {
      const text = [event.name, event.subject, event.reason, event.details].join(" ").toLowerCase();
      const wanted = !this.topics.size || this.topics.has(topicOf(event));
      return wanted && words.every((word) => text.includes(word));
    });
    this.filter = JSON.stringify([words, [...this.topics]]);
    this.show(this);
  }

  show({ frame }) {
    this.frame = frame;
    const past = countUpTo(this.events, frame);
    const first = Math.max(0, past - LOG_WINDOW);
    const near = this.events.slice(first, past + LOG_WINDOW);
    const changed = refill("log", this.filter + past, () =>
      near.map((event, i) => {
        const row = eventRow(event, event.name, this.seek);
        if (first + i >= past - 1) row.classList.add(first + i < past ? "now" : "later");
        return row;
      }),
    );
    if (!changed) return;
    const all = near.length === this.events.length;
    byId("log-count").textContent = `${all ? "" : `the nearest ${near.length} of `}${this.events.length}`;
    const current = byId("log").querySelector(".now, .later");
    if (current) centreIn(byId("log"), current);
  }
}
