// Five charts on the game's time axis. Pressing on one moves the replay there.

const CHARTS = {
  Drones: [["drones", "ours", "own"], ["enemyWorkers", "theirs", "enemy"]],
  Army: [["army", "ours", "own"], ["enemyArmy", "theirs", "enemy"]],
  Income: [["mineralIncome", "minerals", "mineral"], ["gasIncome", "gas a minute", "geyser"]],
  Bank: [["minerals", "minerals", "mineral"], ["gas", "gas", "geyser"]],
  Supply: [["supplyUsed", "used", "goal"], ["supplyTotal", "provided", "faint"]],
};
const AXIS_LABELS = 6;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

function roundedUp(value) {
  const step = 10 ** Math.floor(Math.log10(value)) / 2;
  return Math.ceil(value / step) * step;
}

class Charts {
  constructor(game, seek) {
    this.game = game;
    this.length = Math.max(game.lastFrame, 1);
    this.readings = new Map();
    const minute = 60000 / FRAME_MS;
    const step = Math.ceil(this.length / minute / AXIS_LABELS) * minute;
    this.ticks = Array.from({ length: this.length / step }, (_, i) => Math.ceil((i + 1) * step));
    const charts = Object.entries(CHARTS).map(([title, lines]) => this.chart(title, lines, seek));
    byId("charts").append(...charts, this.axis());
  }

  chart(title, lines, seek) {
    const { series, colours } = this.game;
    const top = roundedUp(Math.max(10, ...lines.flatMap(([key]) => series.map((point) => point[key]))));
    const grid = `M0 0H${this.length}M0 ${top}H${this.length}${this.ticks.map((x) => `M${x} 0V${top}`).join("")}`;
    const drawing = svg(
      "svg",
      { viewBox: `0 0 ${this.length} ${top}`, preserveAspectRatio: "none" },
      svg("path", { d: grid, stroke: colours.faint, opacity: 0.12 }),
    );
    const legend = make("small", "");
    for (const [key, name, tone] of lines) {
      const d = "M" + series.map((point) => `${point.frame} ${top - point[key]}`).join("L");
      drawing.prepend(
        svg("path", { d: `${d}V${top}H0Z`, fill: colours[tone], opacity: 0.11 }),
        svg("path", { d, fill: "none", stroke: colours[tone] }),
      );
      const reading = make("b", "");
      reading.style.color = colours[tone];
      this.readings.set(key, reading);
      legend.append(reading, ` ${name}`);
    }
    const plot = make("div", "plot", drawing, make("i", ""), make("small", "", String(top)));
    plot.onpointerdown = plot.onpointermove = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      if (event.buttons) seek(((event.clientX - left) / width) * this.length);
    };
    return make("div", "chart", make("h2", "", title, legend), plot);
  }

  axis() {
    const labels = this.ticks.map((frame) => {
      const label = make("span", "", gameTime(frame));
      label.style.left = `${(100 * frame) / this.length}%`;
      return label;
    });
    return Object.assign(make("div", "", ...labels), { id: "axis" });
  }

  show({ frame }) {
    const point = this.game.series[indexAt(this.game.series, frame)];
    for (const [key, reading] of this.readings) reading.textContent = Math.ceil(point[key]);
    byId("charts").style.setProperty("--now", `${(100 * frame) / this.length}%`);
  }
}
