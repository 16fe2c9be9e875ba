// The log, and the list of changes to the queue.

const TOPIC_TONES = {
  combat: "fight", army: "fight", enemy: "belief", queue: "own", deaths: "enemy",
  production: "mineral", construction: "mineral", strategy: "goal", opening: "goal", build: "geyser",
};
const ROW_TONES = { "deaths.killed": "own", "combat.flee": "flee", "build.own": "own" };
const QUEUE_CHANGES = ["queue.reordered", "queue.repaired", "queue.dropped"];
const LOG_WINDOW = 100; // rows either side of the present, and how many more a press adds

const topicOf = (entry) => entry.name.split(".")[0];

function toned(element, topic, name) {
  const own = (table, key) => Object.hasOwn(table, key) && table[key];
  element.style.setProperty("--topic", `var(--${own(ROW_TONES, name) || own(TOPIC_TONES, topic) || "text"})`);
  return element;
}

class Entries {
  constructor(list, entries, player) {
    Object.assign(this, { list: walkable(list), player, rows: new Map() });
    this.more = [-1, 1].map((way) => pressable(make("li", "more"), () => this.extend(way)));
    this.replace(entries);
  }

  replace(entries) {
    Object.assign(this, { entries, first: 0, end: 0, current: null });
  }

  row(entry) {
    if (!this.rows.has(entry)) {
      const words = make("span", "", make("b", "", entry.title), ` ${entry.subject} `, make("em", "", entry.notes));
      const row = make("li", entry.level, make("time", "", gameTime(entry.frame)), words);
      this.rows.set(entry, pressable(toned(row, topicOf(entry), entry.name), () => this.player.choose(entry)));
    }
    return this.rows.get(entry);
  }

  extend(way) {
    const edge = this.row(this.entries[way < 0 ? this.first : this.end - 1]);
    if (way < 0) this.first = Math.max(0, this.first - LOG_WINDOW);
    else this.end = Math.min(this.entries.length, this.end + LOG_WINDOW);
    this.fill();
    edge.focus();
    centreIn(this.list, edge);
  }

  fill() {
    const { entries, first, end, more } = this;
    more[0].textContent = `${first} earlier…`;
    more[1].textContent = `${entries.length - end} later…`;
    const rows = entries.slice(first, end).map((entry, i) => {
      const row = this.row(entry);
      row.classList.toggle("now", first + i === this.current);
      row.classList.toggle("later", first + i > this.current);
      return row;
    });
    showRows(this.list, [first > 0 && more[0], ...rows, end < entries.length && more[1]].filter(Boolean));
  }

  show({ frame }, afresh) {
    const { entries, list, player } = this;
    // Several rows may share a frame: the one that was pressed is the current one.
    const chosen = player.chosen ? entries.indexOf(player.chosen) : -1;
    const current = chosen >= 0 ? chosen : countUpTo(entries, frame) - 1;
    const inUse = isAimedAt(list) && (player.playing || chosen >= 0) && this.end > 0;
    if (current === this.current && !afresh && (inUse || !this.behind)) return;
    Object.assign(this, { current, behind: inUse && player.playing });
    if (!inUse) {
      this.first = Math.max(0, current - LOG_WINDOW);
      this.end = Math.min(entries.length, current + 1 + LOG_WINDOW);
    }
    this.fill();
    if (!inUse && entries.length) centreIn(list, this.row(entries[Math.max(current, 0)]));
  }
}

class Log extends Entries {
  constructor(game, player) {
    super(byId("log"), game.log, player);
    Object.assign(this, { all: game.log, topics: new Set() });
    for (const topic of [...new Set(game.log.map(topicOf))].sort()) {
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
    this.count();
  }

  narrow() {
    const words = byId("filter").value.toLowerCase().split(/\s+/);
    this.replace(
      this.all.filter((entry) => {
        const text = [entry.name, entry.title, entry.subject, entry.notes].join(" ").toLowerCase();
        const wanted = !this.topics.size || this.topics.has(topicOf(entry));
        return wanted && words.every((word) => text.includes(word));
      }),
    );
    this.count();
    this.show(this.player);
  }

  count() {
    const [shown, all] = [this.entries.length, this.all.length];
    byId("log-count").textContent = shown === all ? `${all} rows` : `${shown} of ${all}`;
  }
}

class Reorders extends Entries {
  constructor(game, player) {
    super(byId("reorders"), game.log.filter((entry) => QUEUE_CHANGES.includes(entry.name)), player);
  }
}
