// Charts on the game's time axis. Pressing on one moves the replay there.

// A chart is a title and its lines. The line `own` of the chart `army` is the series `army.own`.
// Absent lines are left out, and so is a chart with none. A line that is `apart` gets a scale of its
// own when it would flatten the others. A chart reaches up to `least`, whatever its values.
const OURS = { key: "own", label: "ours", tone: "own" };
const THEIRS = { key: "true", label: "theirs", tone: "enemy" };
const FORCES = [OURS, THEIRS, { key: "believed", tone: "belief", dashes: "5 3" }];
const MONEY = [{ key: "minerals", tone: "mineral" }, { key: "gas", tone: "geyser" }];
const CHARTS = {
  lead: ["Lead", [{ ...OURS, label: "% to win", least: 100 }]],
  workers: ["Workers", FORCES],
  army: ["Army", [...FORCES, { key: "foreseen", tone: "goal", dashes: "1 3" }]],
  bases: ["Bases", FORCES],
  income: ["Income", [...MONEY, THEIRS]],
  bank: ["Bank", [...MONEY, { ...THEIRS, apart: true }]],
  supply: ["Supply", [{ ...OURS, label: "used" }, { key: "provided", tone: "faint" }, THEIRS]],
};
const FLATTENING = 3; // times the others' scale
const AXIS_LABELS = 5;
const CHART_POINTS = 500;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

function roundedUp(value) {
  const step = Math.max(1, 10 ** Math.floor(Math.log10(value)) / 2);
  return Math.ceil(value / step) * step;
}

const topOf = (lines) => roundedUp(Math.max(2, ...lines.flatMap(({ points, least }) => [least, ...points.map(([, value]) => value)])));

// Undefined before the line begins.
const valueAt = ({ frames, values }, frame) => values[countUpTo(frames, frame, (at) => at) - 1];

class Charts {
  constructor(game, seek) {
    Object.assign(this, { game, seek, start: game.firstFrame, length: Math.max(game.lastFrame - game.firstFrame, 1), readings: new Map() });
    const minute = 60000 / FRAME_MS;
    const step = Math.ceil(this.length / minute / AXIS_LABELS) * minute;
    const ticks = Array.from({ length: game.lastFrame / step }, (_, i) => Math.ceil((i + 1) * step));
    this.ticks = ticks.filter((frame) => frame > this.start);
    byId("charts").append(...Object.entries(CHARTS).flatMap(([name, chart]) => this.chart(name, ...chart)));
  }

  chart(name, title, wanted) {
    const { series, colours } = this.game;
    const frames = Array.from({ length: CHART_POINTS + 1 }, (_, i) => this.start + Math.round((i * this.length) / CHART_POINTS));
    const lines = wanted.flatMap(({ key, label = key, tone, dashes = "none", apart, least = 2 }) => {
      const line = series[`${name}.${key}`];
      const points = line && frames.map((frame) => [frame, valueAt(line, frame)]).filter(([, value]) => value >= 0);
      return points?.length ? [{ key, line, points, label, colour: colours[tone], dashes, apart, least }] : [];
    });
    if (!lines.length) return [];
    const dwarfs = (line) => line.apart && topOf([line]) > FLATTENING * topOf(lines.filter(({ apart }) => !apart));
    const top = topOf(lines.filter((line) => !dwarfs(line)));
    const scales = make("small", "", String(top));
    const grid = `M${this.start} 0h${this.length}M${this.start} ${top}h${this.length}${this.ticks.map((x) => `M${x} 0V${top}`).join("")}`;
    const drawing = svg(
      "svg",
      { viewBox: `${this.start} 0 ${this.length} ${top}`, preserveAspectRatio: "none" },
      svg("path", { d: grid, stroke: colours.faint, opacity: 0.12 }),
    );
    const legend = make("small", "");
    for (const each of lines) {
      const { key, line, points, label, colour, dashes } = each;
      const full = dwarfs(each) ? topOf([each]) : top;
      if (full !== top) scales.appendChild(make("span", "", ` · ${label} ${full}`)).style.color = colour;
      const d = "M" + points.map(([frame, value]) => `${frame} ${top - (value * top) / full}`).join("L");
      drawing.append(svg("path", { d, fill: "none", stroke: colour, "stroke-dasharray": dashes }));
      const reading = Object.assign(make("b", ""), { id: `${name}-${key}` });
      reading.style.color = colour;
      this.readings.set(line, reading);
      legend.append(make("span", "", reading, ` ${label}`));
    }
    const plot = make("div", "plot", drawing, make("i", ""), scales);
    this.listen(plot);
    return make("div", "chart", make("h2", "", title, legend), plot, this.axis());
  }

  // A mouse drags along a chart. A finger only taps, since its swipe scrolls the page.
  listen(plot) {
    const seek = ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      this.seek(this.start + ((clientX - left) / width) * this.length);
    };
    plot.onclick = seek;
    plot.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && plot.setPointerCapture(event.pointerId));
    plot.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && plot.hasPointerCapture(event.pointerId)) seek(event);
    });
  }

  axis() {
    const labels = this.ticks.map((frame) => {
      const label = make("span", "", gameTime(frame));
      label.style.right = `${100 - (100 * (frame - this.start)) / this.length}%`;
      return label;
    });
    return make("div", "axis", ...labels);
  }

  show({ frame }) {
    for (const [line, reading] of this.readings) {
      const value = valueAt(line, frame);
      reading.textContent = value === undefined ? "–" : Math.ceil(value);
    }
    for (const cursor of byId("charts").querySelectorAll("i")) cursor.style.left = `${(100 * (frame - this.start)) / this.length}%`;
  }
}
